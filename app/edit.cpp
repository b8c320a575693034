#include "app/commands.h"
#include "app/script.h"

namespace marey {

void runEdit(Arguments& arguments) {
    arguments.addPositional(
        "IN", Tr::tr("Any file that can be read, or “new” for an empty scene. The steps run in the order given."));
    arguments.addOutput();
    for (const EditScript::Step& step : EditScript::steps())
        arguments.addOption(step.option, step.form, translated(step.help));
    arguments.addWriteOptions();
    arguments.addReadOptions();
    arguments.parse();

    const ReadOptions options = arguments.readOptions();
    const QString in = arguments.positional(0);
    EditScript script(in == "new" ? Scene() : readScene(in, options, arguments.warnings), options, arguments.warnings);
    int done = 0;
    for (const auto& [option, text] : arguments.optionsInOrder()) {
        for (const EditScript::Step& step : EditScript::steps()) {
            if (option != step.option)
                continue;
            script.run(step, text);
            ++done;
        }
    }
    WriteOptions writing = arguments.writeOptions();
    writing.caches = script.bakes();
    writeScene(script.scene(), arguments.positional(1), writing, arguments.warnings);
    printJson({{"output", arguments.positional(1)}, {"steps", done}, {"objects", countOf(script.scene().objects)}});
}

} // namespace marey
