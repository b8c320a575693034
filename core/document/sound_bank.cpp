#include "core/document/sound_bank.h"

namespace marey {

void SoundBank::follow(const Scene& scene) {
    std::map<const char*, Entry> kept;
    for (const ObjectId id : scene.idsWhere(isSound)) {
        const QByteArray& bytes = scene.at(id).as<Sound>()->bytes;
        kept.emplace(bytes.constData(), entries_.try_emplace(bytes.constData(), Entry{bytes}).first->second);
    }
    entries_ = std::move(kept);
    if (!job_)
        decodeNext();
}

void SoundBank::decodeNext() {
    job_.reset();
    const auto next = std::ranges::find_if(
        entries_, [](const auto& entry) { return !entry.second.samples && entry.second.problem.isEmpty(); });
    if (next == entries_.end())
        return;
    const auto made = std::make_shared<Entry>(next->second);
    job_ = std::make_unique<Job>(
        [made](const Progress& progress) { made->samples = decodedSound(made->bytes, progress); });
    connect(
        job_.get(), &Job::finished, this,
        [this, made] {
            made->problem = job_->failure();
            if (const auto entry = entries_.find(made->bytes.constData()); entry != entries_.end())
                entry->second = *made;
            decodeNext();
            Q_EMIT advanced();
        },
        Qt::QueuedConnection);
}

std::shared_ptr<const Samples> SoundBank::samplesOf(const Sound& sound) const {
    const auto entry = entries_.find(sound.bytes.constData());
    return entry == entries_.end() ? nullptr : entry->second.samples;
}

QString SoundBank::problemOf(const Sound& sound) const {
    const auto entry = entries_.find(sound.bytes.constData());
    return entry == entries_.end() ? QString() : entry->second.problem;
}

std::vector<Voice> SoundBank::voicesOf(const Scene& scene) const {
    std::vector<Voice> voices;
    for (const ObjectId id : audibleSounds(scene))
        if (const Sound& sound = *scene.at(id).as<Sound>(); samplesOf(sound))
            voices.push_back(sound.voiceWith(samplesOf(sound)));
    return voices;
}

} // namespace marey
