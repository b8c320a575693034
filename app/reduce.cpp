#include "core/cleanup/reduce.h"

#include "app/commands.h"
#include "app/take_file.h"
#include "core/cleanup/compare.h"

namespace marey {

void runReduce(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A take."));
    arguments.addPositional("OUT",
                            Tr::tr("A project keeps the keys; a BVH or an AMC gets what they play, on every frame."));
    arguments.addOption("tolerance", "MM", Tr::tr("No joint or tip moves more than this, on any frame."));
    arguments.addOption("keys", "N", Tr::tr("Instead, keep exactly this many keys."));
    TakeFile::addOptions(arguments);
    arguments.addReadOptions();
    arguments.parse();
    const std::optional<double> tolerance = arguments.number("tolerance", 0.001, 1e4);
    const std::optional<int> count = arguments.integer("keys", 1, limits::frames);
    if (tolerance.has_value() == count.has_value())
        throw UsageError(Tr::tr("Give either --tolerance or --keys."));
    const TakeFile file(arguments, arguments.positional(0), arguments.readOptions());
    const Take source = file.take();
    const Reduction reduction = tolerance ? reduceToTolerance(source, *tolerance)
                                          : reduceToCount(source, count.value_or(0), {}, printedProgress());
    file.write(reduction.take, arguments.positional(1));
    QJsonObject result = errorsJson(compareTakes(source, reduction.take, {0, source.frameCount() - 1}));
    result["frames"] = source.frameCount();
    result["keys"] = reduction.keys;
    printJson(result);
}

} // namespace marey
