#include "ui/sound/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace marey {

namespace {

class DeviceSpeaker : public Speaker {
public:
    DeviceSpeaker(const QAudioDevice& device, const QAudioFormat& format) : sink_(device, format) {
        sink_.setBufferSize(capacity * sampleBytes);
    }

    void restart() override {
        hush();
        stream_ = sink_.start();
    }

    int play(std::span<const Sample> samples) override {
        const qint64 bytes =
            std::min(std::ssize(samples), static_cast<std::ptrdiff_t>(sink_.bytesFree() / sampleBytes)) * sampleBytes;
        const qint64 taken =
            stream_ && bytes > 0 ? stream_->write(reinterpret_cast<const char*>(samples.data()), bytes) : 0;
        return static_cast<int>(std::max<qint64>(taken, 0) / sampleBytes);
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
