#include "core/evaluate/evaluate.h"

#include "core/evaluate/looks.h"

namespace marey {

Frame evaluate(const Evaluator& now, EvaluationOptions options) {
    Frame frame;
    for (const Shared<Object>& object : now.scene().objects) {
        if (options.only != ObjectId::None && options.only != object->id)
            continue;
        const Drawing drawing{
            frame, now, options, *object, now.worldOf({object->id}), now.scene().isVisible(object->id, now.time())};
        frame.nodes.push_back({drawing.owner(), object->name, drawing.world});
        std::visit([&]<class Data>(const Data& /*data*/) { addLooks(now.dataOf<Data>(*object), drawing); },
                   object->data);
        addRouteGuides(drawing);
    }
    return frame;
}

} // namespace marey
