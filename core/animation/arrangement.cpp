#include "core/animation/arrangement.h"

#include "core/animation/match.h"
#include "core/base/error.h"
#include "core/base/memo.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/skeleton/walker.h"

namespace marey {

namespace {

Strips stripsWithEnding(const std::shared_ptr<const Rig>& rig, const Score& score) {
    Strips strips = *score.strips;
    const double end = strips.back().end();
    if (score.ending == Ending::Hold || score.until < end + timeTolerance)
        return strips;
    if (score.ending == Ending::Idle) {
        static const Shared<Take> standing = standingTake();
        strips.push_back(plainStrip({Tr::tr("Idle"), standing}, end));
    } else if (!strips.back().loopsAt(Looping::End)) {
        // The strip plays to its end, as its cycle may lie well before that, and then a copy loops.
        Strip again = plainStrip({strips.back().name, strips.back().take}, end);
        std::tie(again.speed, again.reversed, again.mirrored) =
            std::tie(strips.back().speed, strips.back().reversed, strips.back().mirrored);
        const std::optional<TimeSpan> cycle = Motion::of(rig, again)->cycle();
        if (!cycle)
            return strips;
        again.looping = Looping::Both;
        again.offset = cycle->start;
        again.length = 4;
        strips.push_back(std::move(again));
    }
    if (strips.size() > score.strips->size()) {
        strips[strips.size() - 2].cut = 0;
        matchJoin(rig, strips, countOf(strips) - 1, {.earlier = 0.3, .reluctance = 3});
    }
    Strip& last = strips.back();
    last.looping = last.loopsAt(Looping::Start) ? Looping::Both : Looping::End;
    last.length = std::min(std::max(score.until, end) - last.start, Strip::longest);
    return strips;
}

void solveInto(Arrangement& arrangement, const Score& score) {
    const std::shared_ptr<const Rig>& rig = arrangement.rig;
    if (score.playsStrips)
        arrangement.base.emplace(rig, stripsWithEnding(rig, score), Sequence::Gaps::Held, score.ground);
    for (const auto& [id, strips] : score.layers)
        arrangement.layers.try_emplace(id, rig, *strips, Sequence::Gaps::Silent);
    if (!score.plantsFeet || score.strips->empty())
        return;
    const Strip& first = score.strips->front();
    // Throws for a figure without feet.
    const Footprints prints(arrangement.base ? denseTake(score.figure, 1, 1) : *first.take);
    arrangement.stances = stancesOf(
        arrangement.base ? arrangement.base->contacts()
                         : retimedContacts(prints.contacts(), [&](double time) { return first.start + time; }));
}

} // namespace

std::shared_ptr<const Arrangement> Arrangement::of(const Score& score) {
    static Memo<Score, Arrangement> memo(4);
    return memo.get(score, [&] {
        auto arrangement = std::make_shared<Arrangement>(Arrangement{Rig::of(score.figure)});
        try {
            solveInto(*arrangement, score);
        } catch (const Error& error) {
            arrangement->problem = error.cause();
        }
        return arrangement;
    });
}

const Sequence* Arrangement::sequenceOf(LayerId layer) const {
    if (layer == LayerId::Base)
        return base ? &*base : nullptr;
    const auto found = layers.find(layer);
    return found == layers.end() ? nullptr : &found->second;
}

} // namespace marey
