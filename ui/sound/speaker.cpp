#include "ui/sound/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace marey {

namespace {

class DeviceSpeaker : public Speaker {
public:
    DeviceSpeaker(const QAudioDevice& device, const QAudioFormat& format) : sink_(device, format) {
        // Half a second outlasts a slow picture, which holds up the thread that feeds it.
        sink_.setBufferSize(sampleRate / 2 * sampleBytes);
    }

    int queued() const override { return stream_ ? static_cast<int>(sink_.bufferSize() / sampleBytes) - room() : 0; }

    int room() const override {
        return static_cast<int>((stream_ ? sink_.bytesFree() : sink_.bufferSize()) / sampleBytes);
    }

    void play(std::span<const Sample> samples) override {
        stream_ = stream_ ? stream_ : sink_.start();
        if (stream_)
            stream_->write(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * sampleBytes);
    }

    void hush() override {
        if (std::exchange(stream_, nullptr))
            sink_.reset();
    }

private:
    static constexpr qsizetype sampleBytes = sizeof(Sample);

    QAudioSink sink_;
    /// The sink's, while it plays.
    QIODevice* stream_ = nullptr;
};

} // namespace

std::unique_ptr<Speaker> openSpeaker() {
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    return device.isNull() ? nullptr : std::make_unique<DeviceSpeaker>(device, format);
}

} // namespace marey
