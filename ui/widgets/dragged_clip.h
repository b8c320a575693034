#pragma once

#include "core/animation/strip.h"

#include <QMimeData>
#include <QUrl>

namespace marey {

/// What a drag from the Clips dock carries. It means nothing to another program.
struct DraggedClip : QMimeData {
    static constexpr const char* type = "application/x-marey-clip";

    explicit DraggedClip(Clip dragged) : clip(std::move(dragged)) { setData(type, {}); }

    Clip clip;
};

inline QStringList droppedFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace marey
