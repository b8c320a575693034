#include "app/commands.h"
#include "core/library/catalogue.h"

namespace marey {

void runExample(Arguments& arguments) {
    arguments.addPositional("OUT", Tr::tr("The file to write; its extension names the format."));
    arguments.addOption("name", "NAME", Tr::tr("Which example, if not the first."));
    arguments.parse();
    writeScene(exampleScene(arguments.has("name") ? arguments.text("name") : examples().front().key),
               arguments.positional(0), {}, arguments.warnings);
    printJson({{"output", arguments.positional(0)}});
}

} // namespace marey
