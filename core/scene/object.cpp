#include "core/scene/object.h"

#include "core/scene/routes.h"
#include "core/skeleton/anatomy.h"

#include <QRegularExpression>

#include <algorithm>

namespace marey {

namespace {

template <std::size_t Index = 0>
ObjectData blankData(const QString& kindKey) {
    if constexpr (Index == std::variant_size_v<ObjectData>) {
        throw Error(Tr::tr("There is no kind of object called “%1”.").arg(kindKey));
    } else {
        using Data = std::variant_alternative_t<Index, ObjectData>;
        return kindKey == Data::kind.key ? ObjectData(Data{}) : blankData<Index + 1>(kindKey);
    }
}

ParamSpecs channelSpecs(const Joint& joint) {
    static const std::array<ParamSpec, 4> byKind{
        {{.key = keys::position,
          .label = QT_TRANSLATE_NOOP("Marey", "Position"),
          .help = QT_TRANSLATE_NOOP("Marey", "The joint's position channels, in the take's own unit."),
          .unit = QT_TRANSLATE_NOOP("Marey", "u"),
          .keyable = true,
          .type = ParamType::Vector},
         {.key = keys::rotation,
          .label = QT_TRANSLATE_NOOP("Marey", "Rotation"),
          .help = QT_TRANSLATE_NOOP("Marey", "The joint's rotation channels, about its own axes."),
          .unit = "°",
          .step = 1,
          .keyable = true,
          .type = ParamType::Vector},
         {.key = keys::scale,
          .label = QT_TRANSLATE_NOOP("Marey", "Scale"),
          .help = QT_TRANSLATE_NOOP("Marey", "The joint's scale channels."),
          .unit = "×",
          .keyable = true,
          .type = ParamType::Vector},
         {.key = keys::length,
          .label = QT_TRANSLATE_NOOP("Marey", "Length"),
          .help = QT_TRANSLATE_NOOP("Marey", "The bone's length, in the take's own unit."),
          .unit = QT_TRANSLATE_NOOP("Marey", "u"),
          .keyable = true}}};
    ParamSpecs specs;
    for (std::size_t kind = 0; kind < byKind.size(); ++kind)
        if (joint.axesWith(static_cast<ChannelKind>(kind)).any())
            specs.push_back(byKind[kind]);
    return specs;
}

} // namespace

const ParamTable<Placement>& Placement::params() {
    static const RowEffects scaleEffects{[](RowChange& change) {
        if (keepsRoutesWhenScaled(change.object))
            change.object =
                withRoutesScaled(change.object, change.before.placement.scale / change.object.placement.scale);
    }};
    static const ParamTable<Placement> table{
        param(&Placement::position,
              {.key = keys::position,
               .label = QT_TRANSLATE_NOOP("Marey", "Position"),
               .help = QT_TRANSLATE_NOOP("Marey",
                                         "Where the object stands, from its parent or else in the scene. Y is up."),
               .unit = "m",
               .min = -1e7,
               .max = 1e7,
               .keyable = true}),
        param(&Placement::rotation,
              {.key = keys::rotation,
               .label = QT_TRANSLATE_NOOP("Marey", "Rotation"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "Pitch about X, heading about Y and roll about Z. Roll applies first and heading last."),
               .unit = "°",
               .step = 1,
               .keyable = true}),
        param(&Placement::scale, {.key = keys::scale,
                                  .label = QT_TRANSLATE_NOOP("Marey", "Scale"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "Multiplies the object's size."),
                                  .unit = "×",
                                  .min = 1e-4,
                                  .max = 1e4,
                                  .keyable = true,
                                  .effects = &scaleEffects})};
    return table;
}

const ParamTable<Attachment>& Attachment::params() {
    const auto timeRow = [](const char* key, const char* label, const char* help) {
        return ParamSpec{
            .key = key, .label = label, .help = help, .unit = "s", .min = -limits::time, .max = limits::time};
    };
    static const ParamTable<Attachment> table{
        param(&Attachment::to,
              {.key = "to",
               .label = QT_TRANSLATE_NOOP("Marey", "Attach to"),
               .help = QT_TRANSLATE_NOOP("Marey", "The object, joint or boid that carries it meanwhile."),
               .link = Link::CarriedBy}),
        param(&Attachment::start, timeRow("start", QT_TRANSLATE_NOOP("Marey", "Start"),
                                          QT_TRANSLATE_NOOP("Marey", "When it is picked up."))),
        param(&Attachment::end,
              timeRow("end", QT_TRANSLATE_NOOP("Marey", "End"), QT_TRANSLATE_NOOP("Marey", "When it is put down.")))};
    return table;
}

const ParamTable<Object>& Object::params() {
    static const RowEffects parentEffects{[](RowChange& change) { change.keepsPose = true; }};
    static const RowEffects attachmentEffects{
        [](RowChange& change) { std::ranges::sort(change.object.attachments, {}, &Attachment::start); }};
    static const RowEffects routeEffects{[](RowChange& change) { checkOwnRoute(change.object); }};
    static const ParamTable<Object> table = [] {
        ParamTable<Object> rows;
        for (const Param<Placement>& row : Placement::params())
            rows.push_back(liftedRow<Object>(row, [](auto& object) -> auto& { return object.placement; }));
        rows.insert(
            rows.end(),
            {param(&Object::parent,
                   {.key = keys::parent,
                    .label = QT_TRANSLATE_NOOP("Marey", "Parent"),
                    .help = QT_TRANSLATE_NOOP(
                        "Marey",
                        "The object, joint or boid that it moves with. Choosing another leaves it where it stands."),
                    .link = Link::CarriedBy,
                    .effects = &parentEffects}),
             param(&Object::visible, {.key = keys::visible,
                                      .label = QT_TRANSLATE_NOOP("Marey", "Visible"),
                                      .help = QT_TRANSLATE_NOOP("Marey", "Whether it is shown, with its children."),
                                      .keyable = true}),
             param(&Object::locked,
                   {.key = "locked",
                    .label = QT_TRANSLATE_NOOP("Marey", "Locked"),
                    .help = QT_TRANSLATE_NOOP("Marey",
                                              "Neither it nor its children can be changed, or picked in the viewport."),
                    .hidden = true}),
             param(
                 &Object::attachments,
                 {.key = "attachments",
                  .label = QT_TRANSLATE_NOOP("Marey", "Attachments"),
                  .help = QT_TRANSLATE_NOOP("Marey", "The times for which something else than its parent carries it."),
                  .hidden = true,
                  .link = Link::CarriedBy,
                  .effects = &attachmentEffects})});
        for (const Param<Route>& row : Route::params()) {
            rows.push_back(liftedRow<Object>(row, [](auto& object) -> auto& { return object.route; }));
            rows.back().spec.effects = &routeEffects;
        }
        rows.push_back(
            param(&Object::tiltsWithRoute,
                  {.key = "route_tilts",
                   .label = QT_TRANSLATE_NOOP("Marey", "Tilt with it"),
                   .help = QT_TRANSLATE_NOOP("Marey", "It points up and down as the route climbs and falls."),
                   .hidden = true}));
        return rows;
    }();
    return table;
}

void checkOwnRoute(const Object& object) {
    if (isCharacter(object) && !object.route.empty())
        throw Error(Tr::tr("“%1” is a character, whose routes are strips.").arg(object.name));
    checkRoute(object.route);
}

QStringList kindKeys() {
    return []<class... Data>(std::type_identity<std::variant<Data...>>) {
        return QStringList{Data::kind.key...};
    }(std::type_identity<ObjectData>());
}

const ParamTable<Object>& tableOf(const Object& object) {
    return std::visit(
        []<class Data>(const Data& /*data*/) -> const ParamTable<Object>& {
            static const ParamTable<Object> table = [] {
                ParamTable<Object> rows = Object::params();
                for (const Param<Data>& row : Data::params())
                    rows.push_back(
                        liftedRow<Object>(row, [](auto& whole) -> auto& { return std::get<Data>(whole.data); }));
                return rows;
            }();
            return table;
        },
        object.data);
}

const Skeleton& Object::skeleton() const {
    return std::visit(
        [](const auto& kind) -> const Skeleton& {
            if constexpr (requires { kind.skeleton; })
                return *kind.skeleton;
            else
                return *Shared<Skeleton>();
        },
        data);
}

Kind kindOf(const Object& object) {
    return std::visit([](const auto& data) { return data.kind; }, object.data);
}

Object blankObject(const QString& kindKey) {
    Object object{.data = blankData(kindKey)};
    object.name = translated(kindOf(object).label);
    return object;
}

ParamSpecs specsOf(const Object& object, int node) {
    if (node >= object.skeleton().size())
        return {};
    if (node != objectNode)
        return channelSpecs(object.skeleton().joints[node]);
    ParamSpecs specs;
    for (const Param<Object>& row : tableOf(object))
        specs.push_back(row.spec);
    return specs;
}

ParamSpecs specsOf(const Object& object, const TrackId& id) {
    return id.node == objectNode && id.layer != LayerId::Base ? specsOf<Layer>() : specsOf(object, id.node);
}

Values staticValues(const Object& object) {
    Values values;
    for (const Param<Object>& row : tableOf(object))
        values.set(row.spec.key, row.get(object));
    return values;
}

void assignStaticValues(Object& object, const Values& values) {
    assignValues(object, values);
    std::visit([&](auto& data) { assignValues(data, values); }, object.data);
}

int nodeCount(const Object& object) {
    return std::visit(
        [](const auto& data) {
            if constexpr (requires { data.nodeCount(); })
                return data.nodeCount();
            else
                return 0;
        },
        object.data);
}

QString nodeLabel(const Object& object, int node) {
    static const QRegularExpression nameless(R"(^(nodes?|bone|joint)?[\W\d_]+$)",
                                             QRegularExpression::CaseInsensitiveOption |
                                                 QRegularExpression::UseUnicodePropertiesOption);
    QString name = nodeName(object, node);
    if (node == objectNode || !isCharacter(object) || !nameless.match(name).hasMatch())
        return name;
    const std::vector<int> parts = Anatomy(object.skeleton()).body.joints;
    const auto part = std::ranges::find(parts, node);
    return part == parts.end() ? name : name + " · " + translated(BodyMap::choices()[part - parts.begin()].label);
}

QString nodeName(const Object& object, int node) {
    if (node == objectNode)
        return object.name;
    return node < object.skeleton().size() ? object.skeleton().joints[node].name
                                           : object.name + '.' + QString::number(node);
}

Value toParamValue(const ParamSpec& spec, const Vec3& numbers) {
    if (spec.type == ParamType::Flag)
        return numbers.x() >= 0.5;
    if (spec.type == ParamType::Choice)
        return spec.choices[std::clamp(roundToInt(numbers.x()), 0, countOf(spec.choices) - 1)].key;
    const Vec3 clamped = numbers.cwiseMax(spec.min).cwiseMin(spec.max);
    return spec.width() == 3 ? Value(clamped) : Value(clamped.x());
}

Vec3 toKeyValue(const ParamSpec& spec, const Value& value) {
    if (spec.type == ParamType::Flag)
        return {value.toBool() ? 1.0 : 0.0, 0, 0};
    if (spec.type == ParamType::Choice)
        return {static_cast<double>(choiceOf<int>(value.toString(), spec.choices)), 0, 0};
    return spec.width() == 3 ? value.toVector() : Vec3(value.toDouble(), 0, 0);
}

double playedTime(const Object& object, double time) {
    return std::visit(
        [&](const auto& data) {
            if constexpr (requires { data.trackTime(object, time); })
                return data.trackTime(object, time);
            else
                return time;
        },
        object.data);
}

Placement placementAt(const Object& object, double time) {
    return animated(object.placement, object, playedTime(object, time));
}

NodeRef holderAt(const Object& object, double time) {
    for (const auto& [to, start, end] : object.attachments)
        if (TimeSpan{start, end}.contains(time))
            return to;
    return object.parent;
}

bool isSwitchedOn(const Object& object, double time) {
    static const TrackId id{objectNode, keys::visible};
    const Track* track = findTrack(object.tracks, id);
    return track ? valueAt(*track, playedTime(object, time)).x() >= 0.5 : object.visible;
}

ParamSpec specOf(const Object& object, const TrackId& id) {
    for (const Param<Object>& row : tableOf(object))
        if (id.node == objectNode && id.layer == LayerId::Base && id.key == QLatin1String(row.spec.key))
            return row.spec;
    const ParamSpecs specs = specsOf(object, id);
    const ParamSpec* spec = findSpec(specs, id.key);
    if (!spec)
        throw Error(Tr::tr("“%1” has no parameter “%2”.").arg(nodeName(object, id.node), id.key));
    return *spec;
}

bool isStepped(const Object& object, const TrackId& id) {
    return id.node == objectNode && specOf(object, id).isStepped();
}

} // namespace marey
