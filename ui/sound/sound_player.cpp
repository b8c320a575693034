#include "ui/sound/sound_player.h"

namespace marey {

SoundPlayer::SoundPlayer(Document& document, Playback& playback) : document_(document), playback_(playback) {
    connect(&document, &Document::changed, this, &SoundPlayer::follow);
    connect(&playback, &Playback::changed, this, [this] {
        wasPlaying_ = playback_.isPlaying();
        feed();
    });
}

void SoundPlayer::follow(Change change) {
    feed();
    if (change.playhead && !change.scene && !wasPlaying_ && scrubs_)
        playMoment();
}

bool SoundPlayer::hasSpeakerFor(std::span<const Voice> voices) {
    if (!voices.empty() && !speaker_ && !std::exchange(hasLooked_, true)) {
        speaker_ = openSpeaker();
        if (!speaker_)
            Q_EMIT foundNoDevice();
    }
    return !voices.empty() && speaker_;
}

bool SoundPlayer::isInStep(const Run& run) const {
    // Seconds. Devices tell too roughly how far they are, so this goes by the clock.
    constexpr double mostJump = 0.025;
    const double elapsed = static_cast<double>(run.since.nsecsElapsed()) * 1e-9;
    const double jump = std::remainder(run.start + elapsed * run.speed - playback_.position(), run.reel.length());
    const bool hasRunDry = static_cast<double>(run.given) / sampleRate <= elapsed - mostJump;
    return !hasRunDry && std::abs(jump) < mostJump * run.speed;
}

void SoundPlayer::feed() {
    const std::vector<Voice> voices =
        playback_.isPlaying() ? document_.sounds().voicesOf(document_.scene()) : std::vector<Voice>();
    const bool isHeard = hasSpeakerFor(voices);
    if (run_ && (run_->voices != voices || run_->reel != playback_.reel() || run_->speed != playback_.speed() ||
                 !isInStep(*run_))) {
        speaker_->hush();
        run_.reset();
    }
    if (!isHeard)
        return;
    if (!run_) {
        speaker_->restart();
        run_ = Run{voices, playback_.reel(), playback_.speed(), playback_.position()};
        run_->since.start();
    }
    std::vector<Sample> samples(
        std::max<qint64>(run_->since.elapsed() * sampleRate / 1000 + Speaker::capacity - run_->given, 0));
    mixReel(voices, run_->reel, run_->start + static_cast<double>(run_->given) * run_->speed / sampleRate, run_->speed,
            samples);
    run_->given += speaker_->play(samples);
}

void SoundPlayer::playMoment() {
    constexpr int length = sampleRate / 12;
    constexpr int fade = sampleRate / 250;
    const std::vector<Voice> voices = document_.sounds().voicesOf(document_.scene());
    // During a quick scrub, moments follow each other and do not pile up.
    if (!hasSpeakerFor(voices) || !nextMoment_.hasExpired())
        return;
    nextMoment_.setRemainingTime(1000 * length / sampleRate, Qt::PreciseTimer);
    std::vector<Sample> samples(length);
    mixReel(voices, {{{document_.playhead(), document_.playhead() + 1}}, {playback_.editLead()}}, 0, 1, samples);
    for (int index = 0; index < fade; ++index)
        for (const int place : {index, length - 1 - index})
            for (std::int16_t& level : samples[place])
                level = static_cast<std::int16_t>(level * index / fade);
    // Some devices begin only once they are full.
    samples.resize(Speaker::capacity);
    speaker_->restart();
    speaker_->play(samples);
}

} // namespace marey
