#include "app/commands.h"
#include "core/library/catalogue.h"

namespace marey {

void runExample(Arguments& arguments) {
    arguments.addOutput();
    arguments.addOption("name", "NAME", Tr::tr("Which example, if not the first."));
    arguments.parse();
    // Scripts count on the square's plain walk, camera and flock, where a format holds only one thing.
    const Format* format = findFormat(arguments.positional(0));
    const bool holdsAll = format && (format->content == Content::Project || format->content == Content::WholeScene);
    const QString usual = holdsAll ? examples().front().key : "square";
    writeScene(exampleScene(arguments.has("name") ? arguments.text("name") : usual), arguments.positional(0), {},
               arguments.warnings);
    printJson({{"output", arguments.positional(0)}});
}

} // namespace marey
