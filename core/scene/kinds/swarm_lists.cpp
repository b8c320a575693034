#include "core/scene/kinds/swarm_lists.h"

#include "core/scene/kinds/character.h"
#include "core/swarm/body/motion.h"

namespace marey {

namespace {

std::vector<Choice> characterChoices() {
    return {{Character::kind.key, Character::kind.label}};
}

} // namespace

const ParamTable<CastMember>& CastMember::params() {
    static const ParamTable<CastMember> table{
        param(&CastMember::character,
              {.key = "character",
               .label = QT_TRANSLATE_NOOP("Marey", "Character"),
               .help = QT_TRANSLATE_NOOP("Marey", "The character whose skin some of the walkers wear."),
               .choices = characterChoices()})};
    return table;
}

const ParamTable<CrowdClip>& CrowdClip::params() {
    static const ParamTable<CrowdClip> table{
        param(&CrowdClip::character, {.key = "character",
                                      .label = QT_TRANSLATE_NOOP("Marey", "Take of"),
                                      .help = QT_TRANSLATE_NOOP("Marey", "The character whose take is played."),
                                      .choices = characterChoices()}),
        param(&CrowdClip::use,
              {.key = "for",
               .label = QT_TRANSLATE_NOOP("Marey", "For"),
               .help = QT_TRANSLATE_NOOP("Marey", "Whether it is played while they stand, walk or run."),
               .choices = {{"stand", QT_TRANSLATE_NOOP("Marey", "Standing")},
                           {"walk", QT_TRANSLATE_NOOP("Marey", "Walking")},
                           {"run", QT_TRANSLATE_NOOP("Marey", "Running")}}}),
        param(&CrowdClip::state, keptToStateSpec())};
    return table;
}

const ParamTable<BoidEdit>& BoidEdit::params() {
    static const ParamTable<BoidEdit> table{
        param(&BoidEdit::boid, {.key = "boid",
                                .label = QT_TRANSLATE_NOOP("Marey", "Boid"),
                                .help = QT_TRANSLATE_NOOP("Marey", "Its number, counted from 0."),
                                .min = 0,
                                .max = 1e7}),
        param(&BoidEdit::hidden,
              {.key = "hidden",
               .label = QT_TRANSLATE_NOOP("Marey", "Hidden"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "It is left out of pictures and exports. The others still make room for it.")}),
        param(&BoidEdit::recoloured,
              {.key = "own_colour",
               .label = QT_TRANSLATE_NOOP("Marey", "Own colour"),
               .help = QT_TRANSLATE_NOOP("Marey", "It has this colour in place of the swarm's.")}),
        param(&BoidEdit::colour, {.key = "colour",
                                  .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "The colour of this boid alone."),
                                  .min = 0,
                                  .max = 1,
                                  .type = ParamType::Colour}),
        param(&BoidEdit::offset,
              {.key = "offset",
               .label = QT_TRANSLATE_NOOP("Marey", "Nudge"),
               .help = QT_TRANSLATE_NOOP("Marey", "How far it is moved from its path. The others do not notice."),
               .unit = "m",
               .min = -1e5,
               .max = 1e5}),
        param(&BoidEdit::character, {.key = "character",
                                     .label = QT_TRANSLATE_NOOP("Marey", "Character"),
                                     .help = QT_TRANSLATE_NOOP("Marey", "The character that was made of it."),
                                     .choices = characterChoices(),
                                     .hidden = true})};
    return table;
}

} // namespace marey
