#include "core/io/fbx/fbx_animations.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/fbx/fbx_curves.h"
#include "core/io/fbx/fbx_nodes.h"
#include "core/math/colour.h"
#include "core/scene/object.h"

#include <set>

namespace marey {

namespace {

class StackReader {
public:
    StackReader(const FbxFile& file, const FbxObject& stack, ModelReading& reading)
        : file_(file), reading_(reading), animation_{stack.name} {
        const TimeSpan stated{stack.number("LocalStart", 0) / file.ticksPerSecond(),
                              stack.number("LocalStop", 0) / file.ticksPerSecond()};
        span_ = stated.length() > 0 ? stated : TimeSpan{0, limits::time};
        for (const FbxObject* layer : stack.sourcesOf("AnimationLayer"))
            addLayer(*layer);
    }

    void addNode(int index, const SourceNode& node, const FbxObject& model, const FbxObject* parent) {
        addPlacement(index, model, parent);
        addProperty({index, keys::visible}, channelsOf(model, "Visibility"),
                    [](const Vec3& shown) { return Vec3(shown.x() > 0 ? 1 : 0, 0, 0); });
        const FbxObject* attribute = model.sourceOf("NodeAttribute");
        if (node.camera)
            addProperty({index, keys::focalLength}, channelsOf(*attribute, "FocalLength"), std::identity());
        if (node.light) {
            addProperty(
                {index, "intensity"}, channelsOf(*attribute, "Intensity"),
                [unit = intensityPerUnit(file_, node.light->type)](const Vec3& stated) { return Vec3(unit * stated); });
            addProperty({index, "colour"}, channelsOf(*attribute, "Color"), toSrgb);
        }
    }

    /// Warns of the keys that no node has taken.
    SourceAnimation finish(std::span<const FbxObject* const> models) {
        for (const auto& [target, channels] : properties_) {
            const auto& [owner, property] = target;
            const std::optional<SourceKeys> keyed = keysOfChannels(
                {&channels, 1}, span_, [&channels = channels](double time) { return padded(channels.at(time)); });
            const bool isLeftOutItself =
                owner->type() == "Deformer" || (owner->type() == "Model" && std::ranges::count(models, owner) == 0);
            if (!taken_.contains(target) && !isLeftOutItself && keyed && keyed->varies(false))
                warnOfOtherKeys(reading_, QString("%1.%2").arg(owner->name, reading_.text(property)));
        }
        return std::move(animation_);
    }

private:
    using Target = std::pair<const FbxObject*, QByteArray>;

    /// Of layers that key one property, the lowest counts.
    void addLayer(const FbxObject& layer) {
        for (const FbxObject* node : layer.sourcesOf("AnimationCurveNode")) {
            for (const auto& [owner, property] : node->destinations) {
                if (property.isEmpty())
                    continue;
                const FbxChannels channels =
                    curvesOf(*node, owner->vector(property, Vec3::Constant(property == "Lcl Scaling" ? 1 : 0)),
                             reading_.followsCurves() || property == "Visibility");
                if (channels.curves != FbxChannels{}.curves &&
                    !properties_.try_emplace({owner, property}, channels).second)
                    reading_.warn(Tr::tr("Animation layers are not blended, so these were left out. Bake them before "
                                         "you export: %1."),
                                  layer.name);
            }
        }
    }

    FbxChannels curvesOf(const FbxObject& node, const Vec3& unkeyed, bool followsCurves) const {
        FbxChannels channels{unkeyed};
        for (const auto& [source, channel] : node.sources) {
            auto curve = std::make_shared<const FbxCurve>(file_, *source->record, followsCurves);
            if (!curve->times().empty())
                channels.curves[channel == "d|Y" ? 1 : channel == "d|Z" ? 2 : 0] = std::move(curve);
        }
        return channels;
    }

    FbxChannels channelsOf(const FbxObject& owner, const char* property, double standard = 0) {
        const auto found = properties_.find({&owner, property});
        if (found == properties_.end())
            return {owner.vector(property, Vec3::Constant(standard))};
        taken_.insert(found->first);
        const auto bends = [&](const std::shared_ptr<const FbxCurve>& curve) {
            return curve && curve->bendsBetweenFrames(file_.rate().value_or(30));
        };
        if (std::ranges::any_of(found->second.curves, bends))
            reading_.warn(Tr::tr("Stepped or curved keys are joined by straight lines, as Blender joins them. To play "
                                 "them as the file "
                                 "says, give --input-curves, or tick Curves in the import dialog. They are in: %1."),
                          animation_.name);
        return found->second;
    }

    void add(const TrackId& id, std::span<const FbxChannels> channels, std::function<Vec4(double)> valueAt) {
        if (std::optional<SourceKeys> keyed = keysOfChannels(channels, span_, std::move(valueAt)))
            animation_.keys[id] = std::move(*keyed);
    }

    void addProperty(const TrackId& id, const FbxChannels& channels, const std::function<Vec3(const Vec3&)>& convert) {
        add(id, {&channels, 1}, [=](double time) { return padded(convert(channels.at(time))); });
    }

    void addPlacement(int index, const FbxObject& model, const FbxObject* parent) {
        const FbxPlacing placing(model);
        const std::array all{channelsOf(model, "Lcl Translation"), channelsOf(model, "Lcl Rotation"),
                             channelsOf(model, "Lcl Scaling", 1),
                             ignoresParentScale(model, parent) ? channelsOf(*parent, "Lcl Scaling", 1)
                                                               : FbxChannels{Vec3::Ones()}};
        add({index, keys::position}, std::span(all).first(placing.hasPivots() ? 3 : 1), [=](double time) {
            return padded(placing.positionFor(all[0].at(time), all[1].at(time), all[2].at(time)));
        });
        add({index, keys::rotation}, std::span(all).subspan(1, 1),
            [=](double time) -> Vec4 { return placing.rotationFor(all[1].at(time)).coeffs(); });
        add({index, keys::scale}, std::span(all).last(2),
            [=](double time) { return padded(all[2].at(time).cwiseQuotient(usableScale(all[3].at(time), 1))); });
    }

    const FbxFile& file_;
    ModelReading& reading_;
    SourceAnimation animation_;
    TimeSpan span_;
    std::map<Target, FbxChannels> properties_;
    std::set<Target> taken_;
};

} // namespace

SourceAnimation animationOfStack(const FbxFile& file, const FbxObject& stack, const SourceScene& source,
                                 std::span<const FbxObject* const> models, ModelReading& reading) {
    StackReader reader(file, stack, reading);
    for (int index = 0; index < source.size(); ++index) {
        const SourceNode& node = source.nodes[index];
        reader.addNode(index, node, *models[index], node.parent < 0 ? nullptr : models[node.parent]);
    }
    return reader.finish(models);
}

} // namespace marey
