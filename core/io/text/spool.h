#pragma once

#include <QTemporaryFile>

#include <functional>
#include <string>

namespace marey {

/// Keeps texts that grow side by side on the disk, until they can be written one after another. A long one takes no
/// more memory than a short one.
class Spool {
    /// Where a piece of a text lies in the file. Each piece begins with the one before it.
    struct Piece {
        qint64 start = 0;
        qint64 size = 0;
    };

public:
    /// It belongs to the one spool that it is appended to.
    class Text {
    public:
        std::size_t size() const { return size_; }

    private:
        friend Spool;
        std::string pending_;
        Piece last_;
        std::size_t size_ = 0;
    };

    /// It lies beside `path`, the file that is being made, because a folder for temporary files may be in memory. Each
    /// text holds back up to `mostPending` bytes.
    Spool(const QString& path, std::size_t mostPending);

    void append(Text& text, std::string_view bytes);
    /// Hands over the text from its start, piece by piece.
    void read(const Text& text, const std::function<void(std::string_view)>& take);

    /// Of all texts.
    std::size_t size() const { return size_; }

private:
    void require(bool succeeded) const;

    QString path_;
    std::size_t mostPending_;
    QTemporaryFile file_;
    qint64 end_ = 0;
    std::size_t size_ = 0;
};

} // namespace marey
