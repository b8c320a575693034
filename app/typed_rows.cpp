#include "app/typed_rows.h"

#include "core/edit/addresses.h"
#include "core/edit/character/strip_edits.h"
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

/// Takes "layers.N", "strips.N" or both off the front of a path; none if it begins with neither.
PartRef takePart(const Scene& scene, NodeRef node, QStringList& path) {
    const Object& object = scene.at(node.object);
    const auto takeIndex = [&](const char* list, int count) -> std::optional<int> {
        if (path.size() < 3 || path[0] != list)
            return std::nullopt;
        bool numbered = false;
        const int index = path[1].toInt(&numbered);
        if (!numbered || index < 0 || index >= count)
            throw Error(Tr::tr("The items of “%1” are numbered from 0, and there are %2.").arg(list).arg(count));
        path.remove(0, 2);
        return index;
    };
    if (node.node != objectNode || !isCharacter(object))
        return {};
    const std::vector<Layer>& layers = characterOf(object).layers;
    const std::optional<int> place = takeIndex("layers", countOf(layers));
    const LayerId layer = place ? layers[*place].id : LayerId::Base;
    const std::optional<int> strip = takeIndex("strips", countOf(stripsOf(object, layer)));
    return place || strip ? PartRef{object.id, layer, strip.value_or(-1)} : PartRef{};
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
    QStringList path = key.split('.');
    if (const PartRef part = takePart(scene, node, path)) {
        specs = part.isStrip() ? specsOf<Strip>() : specsOf<Layer>();
        return {{node, path.join('.'),
                 parseTyped(rowWithKey(specs, path.join('.'), key.section('.', 0, -2)), text, find), part}};
    }
    if (const ParamSpec* list = findSpec(specs, path[0]); list && list->items && path.size() == 3)
        return {{node, path[0], editedList(*list, valuesAt(now, node)[path[0]].toList(), path, text, find)}};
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
