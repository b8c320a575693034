#pragma once

#include <QApplication>

#include <functional>

namespace marey {

/// The editor's application: an exception that escapes any event's handler ends as a message.
class EditorApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

    /// On SIGTERM, SIGINT or SIGHUP, calls `rescue` from the event loop and then lets the signal end the process.
    void onTermination(const std::function<void()>& rescue);
};

} // namespace marey
