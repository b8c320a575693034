#include "core/edit/edit_together.h"

namespace marey {

ValueEdits editedTogether(const Evaluator& now, const ValueEdit& edit, std::span<const NodeRef> selection,
                          AxisSet axes) {
    ValueEdits edits{edit};
    if (edit.part || edit.node.node != objectNode || std::ranges::count(selection, edit.node) == 0)
        return edits;
    const ParamSpec own = specOf(now.scene().at(edit.node.object), {objectNode, edit.key});
    for (const NodeRef node : selection) {
        const ParamSpecs specs = specsOf(now.scene().at(node.object), objectNode);
        const ParamSpec* spec = findSpec(specs, edit.key);
        // Two kinds may mean different things by one key, and nothing can refer to itself.
        if (node == edit.node || node.node != objectNode || now.scene().isLocked(node.object) || !spec ||
            spec->type != own.type || spec->keyable != own.keyable ||
            choiceKeys(spec->choices) != choiceKeys(own.choices) ||
            (own.type == ParamType::Reference && edit.value.toReference().object == node.object))
            continue;
        const Value present = valuesAt(now, node)[edit.key];
        edits.push_back({node, edit.key,
                         axes.none() ? present
                         : own.type == ParamType::Vector
                             ? Value(Vec3(masked(edit.value.toVector(), axes) + masked(present.toVector(), ~axes)))
                             : edit.value});
    }
    return edits;
}

} // namespace marey
