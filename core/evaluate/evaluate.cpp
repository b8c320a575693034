#include "core/evaluate/evaluate.h"

#include "core/evaluate/looks.h"

namespace marey {

Frame evaluate(const Evaluator& now, const EvaluationOptions& options) {
    Frame frame;
    frame.environment = environmentAt(now);
    const auto add = [&](const Object& object, const Sight* sight) {
        const bool visible = now.scene().isVisible(object.id, options.visibleAt.value_or(now.time()));
        const Drawing drawing{frame, now, options, object, now.worldOf({object.id}), visible, sight};
        frame.nodes.push_back({drawing.owner(), object.name, drawing.world});
        std::visit([&]<class Data>(const Data& /*data*/) { addLooks(now.dataOf<Data>(object), drawing); }, object.data);
        if (options.routeGuides)
            addRouteGuides(drawing);
    };
    std::vector<const Object*> culled;
    for (const Shared<Object>& object : now.scene().objects) {
        if (options.only != ObjectId::None && options.only != object->id)
            continue;
        if (options.sightOf && isSwarm(*object))
            culled.push_back(object.get());
        else
            add(*object, nullptr);
    }
    if (!culled.empty()) {
        const Sight sight = options.sightOf(frame);
        for (const Object* swarm : culled)
            add(*swarm, &sight);
    }
    return frame;
}

const Object* environmentIn(const Scene& scene, double time) {
    for (const Shared<Object>& object : scene.objects)
        if (object->as<Environment>() && scene.isVisible(object->id, time))
            return object.get();
    return nullptr;
}

Environment environmentAt(const Evaluator& now) {
    const Object* object = environmentIn(now.scene(), now.time());
    return object ? now.dataOf<Environment>(*object) : Environment{};
}

} // namespace marey
