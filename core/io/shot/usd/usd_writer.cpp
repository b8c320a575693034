#include "core/io/shot/usd/usd_writer.h"

#include "core/io/shot/usd/usd_figures.h"
#include "core/io/shot/usd/usd_flocks.h"
#include "core/math/colour.h"

namespace marey {

namespace {

/// What takes a pose on each frame.
using PoseSink = std::function<void(int frame, const ExportPose& pose)>;

/// A prim's placement under its parent.
class UsdPlacement {
public:
    explicit UsdPlacement(UsdPrim& prim)
        : translation_(&prim.sampled({"double3", 3}, "xformOp:translate")),
          rotation_(&prim.sampled({"quatf", 4}, "xformOp:orient")),
          scale_(&prim.sampled(usd::triple, "xformOp:scale")) {
        prim.set(R"(uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:orient", "xformOp:scale"])");
    }

    void add(int frame, const Affine& transform) const {
        const JointPose pose = decomposed(transform);
        translation_->add(frame, UsdNumbers::of(pose.translation));
        rotation_->add(frame, UsdNumbers::of(pose.rotation));
        scale_->add(frame, UsdNumbers::of(pose.scale));
    }

private:
    UsdSamples* translation_;
    UsdSamples* rotation_;
    UsdSamples* scale_;
};

/// `valueOf` gives a number or a vector for a pose.
template <class Function>
PoseSink sampledBy(UsdPrim& prim, const UsdType& type, const char* name, Function valueOf) {
    return [samples = &prim.sampled(type, name), valueOf](int frame, const ExportPose& pose) {
        samples->add(frame, UsdNumbers::of(valueOf(pose)));
    };
}

std::vector<PoseSink> lensSinks(UsdPrim& prim, const Footage& footage) {
    const double perMetre = 1 / footage.metresPerUnit;
    prim.set(usd::pair, "clippingRange", UsdNumbers::of(nearClip * perMetre, farClip * perMetre));
    const auto add = [&](const char* name, double Camera::* value, double factor) {
        return sampledBy(prim, usd::number, name,
                         [=](const ExportPose& pose) { return pose.camera.value_or(Camera{}).*value * factor; });
    };
    // A lens is measured in tenths of the file's unit.
    const double perMillimetre = perMetre / 100;
    return {add("focalLength", &Camera::focalLength, perMillimetre),
            add("verticalAperture", &Camera::sensorHeight, perMillimetre),
            add("horizontalAperture", &Camera::sensorHeight, perMillimetre * footage.aspect()),
            add("fStop", &Camera::fStop, 1), add("focusDistance", &Camera::focusDistance, perMetre)};
}

const FrameLight& lightOf(const ExportPose& pose) {
    return pose.light.value(); // NOLINT(bugprone-unchecked-optional-access): a light's pose always has one
}

std::vector<PoseSink> lampSinks(UsdPrim& prim, const Light& light, double metresPerUnit) {
    const auto add = [&](const UsdType& type, const char* name, auto valueOf) {
        return sampledBy(prim, type, name, [=](const ExportPose& pose) { return valueOf(lightOf(pose)); });
    };
    // Under an intensity of 1 white is just white: from the sun, or a metre from a lamp.
    const bool isSun = light.type == LightType::Directional;
    const double factor = isSun ? pi : 4 * pi / (metresPerUnit * metresPerUnit);
    prim.set("bool inputs:normalize = 1");
    prim.set(usd::number, isSun ? "inputs:angle" : "inputs:radius",
             UsdNumbers::of(isSun ? light.sunSize : std::max(light.spotSize / 2, 0.001) / metresPerUnit));
    prim.apply("ShadowAPI");
    prim.set(std::string("bool inputs:shadow:enable = ") + (light.shadows ? '1' : '0'));
    std::vector sinks{
        add(usd::colour, "inputs:color", [](const FrameLight& now) { return toLinear(now.colour); }),
        add(usd::number, "inputs:intensity", [=](const FrameLight& now) { return factor * now.intensity; })};
    if (light.type != LightType::Spot)
        return sinks;
    prim.apply("ShapingAPI");
    sinks.push_back(
        add(usd::number, "inputs:shaping:cone:angle", [](const FrameLight& now) { return now.outerCone / 2; }));
    sinks.push_back(add(usd::number, "inputs:shaping:cone:softness",
                        [](const FrameLight& now) { return 1 - now.innerCone / now.outerCone; }));
    return sinks;
}

std::string numberLine(const char* name, double value) {
    std::string line = std::string(name) + " = ";
    appendExact(line, value);
    return line;
}

class UsdWriter {
public:
    UsdWriter(const Footage& footage, const QString& path, Warnings& warnings)
        : footage_(footage), warnings_(warnings), sources_(footage.sources(warnings)),
          space_{footage.conversion(), Quat::Identity(), lightAlongZ()}, layer_(path),
          surfaces_(layer_, space_.conversion, warnings) {}

    void write(const Progress& progress) {
        const auto weightOf = [](const ExportSource& source) {
            return countOf(source.items()) * (source.model()->skeleton.size() + 1.0);
        };
        double total = 0;
        for (const ExportSource& source : sources_)
            total += weightOf(source);
        double done = 0;
        for (const ExportSource& source : sources_) {
            addSource(source, progress.part(done / total, (done + weightOf(source)) / total));
            done += weightOf(source);
        }
        layer_.finish(std::vector{std::string(R"(doc = "Marey )" MAREY_VERSION "\""),
                                  "upAxis = " + usdString(footage_.axes == Axes::ZUp ? "Z" : "Y"),
                                  numberLine("metersPerUnit", footage_.metresPerUnit),
                                  numberLine("startTimeCode", footage_.frames.first),
                                  numberLine("endTimeCode", footage_.frames.last),
                                  numberLine("timeCodesPerSecond", footage_.rate),
                                  numberLine("framesPerSecond", footage_.rate)},
                      progress);
    }

private:
    void addSource(const ExportSource& source, const Progress& progress) {
        if (!source.listsNodes())
            return addObject(source, progress);
        // Boids fly in the scene's space, and the members of a crowd's cast share its prim.
        UsdPrim*& swarm = prims_[source.object().id];
        if (!swarm)
            swarm = &layer_.root().add("def Xform", source.name());
        if (!source.model()->isSkinned())
            return addUsdFlock(*swarm, source, footage_, surfaces_, warnings_, progress);
        const UsdFigure figure(layer_, source, space_.conversion);
        std::vector<std::vector<PoseSink>> sinks;
        for (const ExportItem& item : source.items()) {
            UsdPrim& walker = swarm->add("def SkelRoot", item.name);
            sinks.push_back(
                {placementSink(walker, source, nullptr), motionSink(figure.addTo(walker, item, surfaces_))});
        }
        play(source, sinks, progress);
    }

    void addObject(const ExportSource& source, const Progress& progress) {
        // A prim can hang neither from a joint nor from an instance, so it follows those by its samples.
        const ExportSource* parent =
            source.parent && !sources_[source.parentSource].listsNodes() ? &sources_[source.parentSource] : nullptr;
        const Light light =
            source.shines() ? footage_.cached.at(footage_.span().start).dataOf<Light>(source.object()) : Light{};
        const char* lamp = light.type == LightType::Directional ? "def DistantLight" : "def SphereLight";
        UsdPrim& prim = (parent ? *prims_.at(parent->object().id) : layer_.root())
                            .add(source.films()    ? "def Camera"
                                 : source.shines() ? lamp
                                                   : "def Xform",
                                 source.name());
        prims_.try_emplace(source.object().id, &prim);
        std::vector<PoseSink> sinks;
        if (source.films())
            sinks = lensSinks(prim, footage_);
        else if (source.shines())
            sinks = lampSinks(prim, light, footage_.metresPerUnit);
        else if (source.hasTake())
            sinks = {motionSink(UsdFigure(layer_, source, space_.conversion)
                                    .addTo(prim.add("def SkelRoot", "Body"), source.items().front(), surfaces_))};
        else if (source.hasOwnSize())
            sinks = {addProp(prim.add("def Xform", "Model"), source)};
        sinks.push_back(placementSink(prim, source, parent));
        play(source, {&sinks, 1}, progress);
    }

    /// `model` takes the prop's size, which its children must not inherit.
    PoseSink addProp(UsdPrim& model, const ExportSource& source) {
        const ExportItem& item = source.items().front();
        const std::vector<Affine> rest = convertedRest(*item.model, space_.conversion);
        for (const auto& [joint, mesh] : item.model->parts) {
            const bool isRigid = joint != ModelPart::skinned;
            UsdPrim& part = surfaces_.addMesh(model, isRigid ? item.model->skeleton.joints[joint].name : "Skin",
                                              {mesh, item.colour, item.opacity}, item.name);
            if (isRigid && !rest[joint].matrix().isIdentity())
                UsdPlacement(part).add(0, rest[joint]);
        }
        return [this, size = UsdPlacement(model)](int frame, const ExportPose& pose) {
            size.add(frame, space_.conversion.objectTransform(pose.model));
        };
    }

    PoseSink placementSink(UsdPrim& prim, const ExportSource& source, const ExportSource* parent) const {
        return [this, &source, parent, placement = UsdPlacement(prim),
                shown = &prim.sampled(usd::visibility, "visibility")](int frame, const ExportPose& pose) {
            const Affine above = parent ? space_.placed(*parent, parent->carrierAt(objectNode, frame / footage_.rate))
                                        : Affine::Identity();
            placement.add(frame, above.inverse() * space_.placed(source, pose.world));
            shown->add(frame, UsdNumbers::of(pose.visible ? 1.0 : 0.0));
        };
    }

    PoseSink motionSink(const UsdMotion& motion) const {
        return [this, motion](int frame, const ExportPose& pose) {
            Pose joints = pose.joints;
            for (JointPose& joint : joints)
                joint = convertedPose(joint, space_.conversion);
            motion.add(frame, joints);
        };
    }

    /// `sinks` has some for each item.
    void play(const ExportSource& source, std::span<const std::vector<PoseSink>> sinks,
              const Progress& progress) const {
        for (int frame = footage_.frames.first; frame <= footage_.frames.last; ++frame) {
            progress.report(frame - footage_.frames.first, footage_.frames.count());
            source.poseAt(frame / footage_.rate, [&](int item, const ExportPose& pose) {
                for (const PoseSink& sink : sinks[item])
                    sink(frame, pose);
            });
        }
    }

    const Footage& footage_;
    Warnings& warnings_;
    std::vector<ExportSource> sources_;
    FileSpace space_;
    UsdLayer layer_;
    UsdSurfaces surfaces_;
    std::map<ObjectId, UsdPrim*> prims_;
};

} // namespace

void writeUsd(const Footage& footage, const QString& path, Warnings& warnings, const Progress& progress) {
    UsdWriter(footage, path, warnings).write(progress);
}

} // namespace marey
