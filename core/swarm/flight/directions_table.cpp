#include "core/swarm/flight/directions.h"
#include "core/swarm/flight/flight.h"

namespace marey {

namespace {

ParamSpec goalModeRow(const char* tab) {
    return {.key = "goal_mode",
            .label = QT_TRANSLATE_NOOP("Marey", "Manner"),
            .help = QT_TRANSLATE_NOOP("Marey", "Gather round the goal; stand about it as they started, or each on the "
                                               "opposite side; or stream along its route."),
            .choices = {{"gather", QT_TRANSLATE_NOOP("Marey", "Gather round it")},
                        {"formation", QT_TRANSLATE_NOOP("Marey", "Keep formation")},
                        {"opposite", QT_TRANSLATE_NOOP("Marey", "Swap sides about it")},
                        {"stream", QT_TRANSLATE_NOOP("Marey", "Stream along its route")}},
            .tab = tab};
}

ParamSpec factorRow(const char* key, const char* label) {
    return {.key = key,
            .label = label,
            .help = QT_TRANSLATE_NOOP("Marey", "In this state, the swarm's own value is multiplied by this."),
            .unit = "×",
            .min = 0,
            .max = 1000,
            .slider = {0, 3}};
}

} // namespace

const ParamTable<FurtherGoal>& FurtherGoal::params() {
    using Self = FurtherGoal;
    static const ParamTable<Self> table{
        param(&Self::goal, {.key = "goal",
                            .label = QT_TRANSLATE_NOOP("Marey", "Goal"),
                            .help = QT_TRANSLATE_NOOP("Marey", "The object or joint to go to."),
                            .link = Link::Heeds})};
    return table;
}

const ParamTable<StateFactors>& StateFactors::params() {
    using Self = StateFactors;
    static const ParamTable<Self> table{
        param(&Self::minSpeed, factorRow("min_speed", QT_TRANSLATE_NOOP("Marey", "Least speed"))),
        param(&Self::maxSpeed, factorRow("max_speed", QT_TRANSLATE_NOOP("Marey", "Most speed"))),
        param(&Self::separation, factorRow("separation", QT_TRANSLATE_NOOP("Marey", "Separation"))),
        param(&Self::alignment, factorRow("alignment", QT_TRANSLATE_NOOP("Marey", "Alignment"))),
        param(&Self::cohesion, factorRow("cohesion", QT_TRANSLATE_NOOP("Marey", "Cohesion"))),
        param(&Self::wander, factorRow("wander", QT_TRANSLATE_NOOP("Marey", "Wander"))),
        param(&Self::goalStrength, factorRow("goal_strength", QT_TRANSLATE_NOOP("Marey", "Seek the goal")))};
    return table;
}

const ParamTable<BoidState>& BoidState::params() {
    using Self = BoidState;
    static const ParamTable<Self> table = [] {
        ParamTable<Self> rows{
            param(&Self::name,
                  {.key = "name",
                   .label = QT_TRANSLATE_NOOP("Marey", "Name"),
                   .help = QT_TRANSLATE_NOOP("Marey", "What transitions, clips and motion channels call the state.")}),
            param(&Self::colour,
                  {.key = "colour",
                   .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                   .help = QT_TRANSLATE_NOOP("Marey", "Stands for the state, on the timeline and on the boids."),
                   .min = 0,
                   .max = 1,
                   .type = ParamType::Colour}),
            param(&Self::goal, {.key = "goal",
                                .label = QT_TRANSLATE_NOOP("Marey", "Goal"),
                                .help = QT_TRANSLATE_NOOP("Marey", "With Nothing, the swarm's own goals hold."),
                                .link = Link::Heeds}),
            param(&Self::goalMode, goalModeRow(nullptr)),
            param(
                &Self::grounded,
                {.key = "grounded",
                 .label = QT_TRANSLATE_NOOP("Marey", "Landed"),
                 .help = QT_TRANSLATE_NOOP(
                     "Marey",
                     "Boids that fly come down, at their goal if they have one, and potter about at the most speed.")}),
            param(&Self::faces, {.key = "faces",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Faces"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "What walkers turn to while they stand."),
                                 .link = Link::Heeds}),
            param(&Self::gesture,
                  {.key = "gesture",
                   .label = QT_TRANSLATE_NOOP("Marey", "Gesture"),
                   .help = QT_TRANSLATE_NOOP(
                       "Marey",
                       "What walkers do while they stand, unless they have a clip for it. Only those in company talk."),
                   .choices = {{"at-ease", QT_TRANSLATE_NOOP("Marey", "At ease")},
                               {"talking", QT_TRANSLATE_NOOP("Marey", "Talking")},
                               {"clapping", QT_TRANSLATE_NOOP("Marey", "Clapping")}}})};
        for (const Param<StateFactors>& row : StateFactors::params())
            rows.push_back(liftedRow<Self>(row, [](auto& state) -> auto& { return state.factors; }));
        return rows;
    }();
    return table;
}

const ParamTable<Transition>& Transition::params() {
    using Self = Transition;
    static const ParamTable<Self> table{
        param(&Self::from, {.key = "from",
                            .label = QT_TRANSLATE_NOOP("Marey", "From"),
                            .help = QT_TRANSLATE_NOOP(
                                "Marey", "The state that it leads out of. Without one, it leads out of any other."),
                            .choices = {{"", QT_TRANSLATE_NOOP("Marey", "Any state")}}}),
        param(&Self::to, {.key = "to",
                          .label = QT_TRANSLATE_NOOP("Marey", "To"),
                          .help = QT_TRANSLATE_NOOP(
                              "Marey", "The state that it leads into. Without one, it leads back to the one before."),
                          .choices = {{"", QT_TRANSLATE_NOOP("Marey", "The one before")}}}),
        param(&Self::cue, {.key = "when",
                           .label = QT_TRANSLATE_NOOP("Marey", "When"),
                           .help = QT_TRANSLATE_NOOP("Marey", "What sets it off."),
                           .choices = {{"after", QT_TRANSLATE_NOOP("Marey", "After a time")},
                                       {"at", QT_TRANSLATE_NOOP("Marey", "At a frame")},
                                       {"enters", QT_TRANSLATE_NOOP("Marey", "On entering a zone")},
                                       {"near", QT_TRANSLATE_NOOP("Marey", "Near an object")},
                                       {"arrives", QT_TRANSLATE_NOOP("Marey", "On arriving")},
                                       {"neighbour", QT_TRANSLATE_NOOP("Marey", "When a neighbour has changed")}}}),
        param(&Self::seconds,
              {.key = "time",
               .label = QT_TRANSLATE_NOOP("Marey", "Time"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "How long a boid has been in the state. If the chance fails, it is tried again as much later."),
               .unit = "s",
               .min = 0,
               .max = 1e6,
               .step = 0.5,
               .shownWith = "when",
               .shownFor = "after"}),
        param(&Self::frame, {.key = "frame",
                             .label = QT_TRANSLATE_NOOP("Marey", "Frame"),
                             .help = QT_TRANSLATE_NOOP("Marey", "The scene frame on which it happens."),
                             .min = 0,
                             .max = limits::frames,
                             .step = 1,
                             .shownWith = "when",
                             .shownFor = "at"}),
        param(&Self::object,
              {.key = "object",
               .label = QT_TRANSLATE_NOOP("Marey", "Object"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "The zone to enter, or the object to be near. With Nothing, near means any character or repeller."),
               .shownWith = "when",
               .shownFor = "enters near",
               .link = Link::Heeds}),
        param(&Self::distance,
              {.key = "distance",
               .label = QT_TRANSLATE_NOOP("Marey", "Distance"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "How near the object, or the neighbour that has gone into the same state, must be."),
               .unit = "m",
               .min = 0,
               .max = 1e5,
               .step = 0.5,
               .shownWith = "when",
               .shownFor = "near neighbour"}),
        param(&Self::chance,
              {.key = "chance",
               .label = QT_TRANSLATE_NOOP("Marey", "Chance"),
               .help = QT_TRANSLATE_NOOP("Marey", "The share of boids that answer, each time that it is set off."),
               .unit = "×",
               .min = 0,
               .max = 1,
               .step = 0.05,
               .slider = {0, 1}}),
        param(&Self::delay, {.key = "delay",
                             .label = QT_TRANSLATE_NOOP("Marey", "Delay"),
                             .help = QT_TRANSLATE_NOOP("Marey", "Each boid answers after a random time of up to this."),
                             .unit = "s",
                             .min = 0,
                             .max = 1e6,
                             .slider = {0, 5}})};
    return table;
}

const ParamTable<Directions>& Directions::params() {
    using Self = Directions;
    static const ParamTable<Self> table{
        param(&Self::goal,
              {.key = "goal",
               .label = QT_TRANSLATE_NOOP("Marey", "Goal"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "The object or joint that the boids go to. They may then leave the swarm's bounds."),
               .tab = tabs::goals,
               .link = Link::Heeds}),
        param(&Self::goalMode, goalModeRow(tabs::goals)),
        param(&Self::streamWidth,
              {.key = "stream_width",
               .label = QT_TRANSLATE_NOOP("Marey", "Width of a stream"),
               .help = QT_TRANSLATE_NOOP("Marey", "Boids that stream along a route keep within this."),
               .unit = "m",
               .min = 0.01,
               .max = 1e4,
               .step = 0.5,
               .tab = tabs::goals,
               .slider = {1, 20}}),
        param(&Self::goals, {.key = "goals",
                             .label = QT_TRANSLATE_NOOP("Marey", "Further goals"),
                             .help = QT_TRANSLATE_NOOP("Marey", "They are visited after the first."),
                             .tab = tabs::goals,
                             .link = Link::Heeds}),
        param(&Self::goalOrder, {.key = "goal_order",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Visit them"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "In which order the goals are visited."),
                                 .choices = {{"once", QT_TRANSLATE_NOOP("Marey", "Once, in turn")},
                                             {"round", QT_TRANSLATE_NOOP("Marey", "Round and round")},
                                             {"random", QT_TRANSLATE_NOOP("Marey", "At random")}},
                                 .tab = tabs::goals}),
        param(&Self::goalWait,
              {.key = "goal_wait",
               .label = QT_TRANSLATE_NOOP("Marey", "Wait at each"),
               .help = QT_TRANSLATE_NOOP("Marey",
                                         "How long a boid stays at a goal before it goes on to the next, on average."),
               .unit = "s",
               .min = 0,
               .max = 1e6,
               .step = 0.5,
               .tab = tabs::goals,
               .slider = {0, 20}}),
        param(&Self::startPresent,
              {.key = "start_present",
               .label = QT_TRANSLATE_NOOP("Marey", "There at the start"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "If the swarm has a source: the share of its count that is there from the start."),
               .unit = "×",
               .min = 0,
               .max = 1,
               .step = 0.05,
               .tab = tabs::goals,
               .slider = {0, 1}}),
        param(&Self::states, {.key = "states",
                              .label = QT_TRANSLATE_NOOP("Marey", "States"),
                              .help = QT_TRANSLATE_NOOP("Marey", "Boids start in the first."),
                              .tab = tabs::states,
                              .link = Link::Heeds,
                              .mostItems = BoidStatus::mostStates - 1}),
        param(&Self::transitions, {.key = "transitions",
                                   .label = QT_TRANSLATE_NOOP("Marey", "Transitions"),
                                   .help = QT_TRANSLATE_NOOP("Marey", "When boids go from one state to another."),
                                   .tab = tabs::states,
                                   .link = Link::Heeds,
                                   .mostItems = Transition::most}),
        param(
            &Self::solid,
            {.key = "solid",
             .label = QT_TRANSLATE_NOOP("Marey", "Solid bodies"),
             .help = QT_TRANSLATE_NOOP(
                 "Marey",
                 "Planar walkers, cars and imported models never overlap, give way, and find their way round the set."),
             .tab = tabs::space}),
        param(
            &Self::walksTheSet,
            {.key = "walks_the_set",
             .label = QT_TRANSLATE_NOOP("Marey", "Heed every prop"),
             .help = QT_TRANSLATE_NOOP(
                 "Marey", "Solid bodies go round and over every still prop that is shown, and not only the obstacles."),
             .tab = tabs::space}),
        param(&Self::avoidsCameras,
              {.key = "avoids_cameras",
               .label = QT_TRANSLATE_NOOP("Marey", "Avoid cameras"),
               .help = QT_TRANSLATE_NOOP("Marey", "Solid bodies keep clear of cameras, as they do of characters."),
               .tab = tabs::space}),
        param(&Self::together, {.key = "together",
                                .label = QT_TRANSLATE_NOOP("Marey", "In company"),
                                .help = QT_TRANSLATE_NOOP("Marey", "The share of walkers that go in twos and threes."),
                                .unit = "×",
                                .min = 0,
                                .max = 1,
                                .step = 0.05,
                                .tab = tabs::crowd,
                                .slider = {0, 1}})};
    return table;
}

} // namespace marey
