#include "core/io/text/spool.h"

#include "core/io/text/files.h"

#include <QDir>

#include <algorithm>

namespace marey {

Spool::Spool(const QString& path, std::size_t mostPending)
    : path_(path), mostPending_(mostPending), file_(QFileInfo(path).dir().absoluteFilePath(".marey-XXXXXX")) {
    require(file_.open());
}

void Spool::require(bool succeeded) const {
    if (!succeeded)
        failToWrite(file_, path_);
}

void Spool::append(Text& text, std::string_view bytes) {
    text.size_ += bytes.size();
    size_ += bytes.size();
    if (text.pending_.size() + bytes.size() <= mostPending_) {
        text.pending_ += bytes;
        return;
    }
    require(file_.pos() == end_ || file_.seek(end_));
    for (const std::string_view part :
         {std::string_view(reinterpret_cast<const char*>(&text.last_), sizeof(Piece)), {text.pending_}, bytes})
        require(file_.write(QByteArray::fromRawData(part.begin(), std::ssize(part))) == std::ssize(part));
    text.last_ = {end_, std::ssize(text.pending_) + std::ssize(bytes)};
    text.pending_.clear();
    end_ = file_.pos();
}

void Spool::read(const Text& text, const std::function<void(std::string_view)>& take) {
    constexpr qint64 linkSize = sizeof(Piece);
    require(file_.flush());
    std::vector<Piece> pieces;
    for (Piece piece = text.last_; piece.size > 0;) {
        pieces.push_back(piece);
        require(file_.seek(piece.start) && file_.read(reinterpret_cast<char*>(&piece), linkSize) == linkSize);
    }
    std::ranges::reverse(pieces);
    for (const auto& [start, size] : pieces) {
        require(file_.seek(start + linkSize));
        const QByteArray bytes = file_.read(size);
        require(bytes.size() == size);
        take(viewOf(bytes));
    }
    take(text.pending_);
}

} // namespace marey
