#include "app/typed_rows.h"

#include "core/edit/addresses.h"
#include "core/edit/derived.h"
#include "core/io/text/json_values.h"

namespace marey {

namespace {

Value editedList(const ParamSpec& list, ValueList items, const QStringList& path, const QString& text,
                 const NodeFinder& find) {
    bool numbered = false;
    const uint index = path[1].toUInt(&numbered);
    if (!numbered || index > items.size())
        throw Error(Tr::tr("The items of “%1” are numbered from 0, and the next free number is %2.")
                        .arg(list.key)
                        .arg(items.size()));
    const ParamSpecs specs = list.items();
    (index < items.size() ? items[index] : items.emplace_back())
        .set(path[2], parseTyped(rowWithKey(specs, path[2], list.key), text, find));
    return items;
}

} // namespace

const ParamSpec& rowWithKey(const ParamSpecs& specs, const QString& key, const QString& owner) {
    if (const ParamSpec* spec = findSpec(specs, key))
        return *spec;
    if (specs.empty())
        throw Error(Tr::tr("“%1” has no parameter “%2”.").arg(owner, key));
    throw Error(
        Tr::tr("“%1” has no key “%2”. The nearest are: %3.").arg(owner, key, nearestTo(key, keysOf(specs)).join(", ")));
}

ValueEdits typedEdits(const Evaluator& now, NodeRef node, const QString& key, const QString& text) {
    const Scene& scene = now.scene();
    const NodeFinder find = [&](const QString& name) { return nodeNamed(scene, name); };
    ParamSpecs specs = specsOf(scene.at(node.object), node.node);
    const QStringList path = key.split('.');
    if (const ParamSpec* list = findSpec(specs, path[0]); list && list->items && path.size() == 3)
        return {
            {node, path[0], editedList(*list, valuesAt(scene, node, now.time())[path[0]].toList(), path, text, find)}};
    for (const DerivedRows& rows : derivedRows(scene, node, false)) {
        if (!rows.edit || findSpec(specs, key))
            continue;
        if (const ParamSpec* spec = findSpec(rows.specs, key)) {
            Values values = rows.values(now, node);
            values.set(key, parseTyped(*spec, text, find));
            return rows.edit(now, node, values, key);
        }
        specs.insert(specs.end(), rows.specs.begin(), rows.specs.end());
    }
    return {{node, key, parseTyped(rowWithKey(specs, key, pathOf(scene, node)), text, find)}};
}

} // namespace marey
