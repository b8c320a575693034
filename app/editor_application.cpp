#include "app/editor_application.h"

#include "ui/widgets/messages.h"

#include <QSocketNotifier>
#include <QThread>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <iostream>

namespace marey {

namespace {

/// A signal handler may do little more than write to a pipe. These are its ends for reading and for writing.
std::array<int, 2> signalPipe{-1, -1};

void passSignalOn(int number) {
    // A second signal ends a program that has stopped answering.
    std::signal(number, SIG_DFL);
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &number, sizeof number);
}

} // namespace

bool EditorApplication::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        if (QThread::currentThread() != thread())
            throw;
        // A failure that comes with every repaint must not pile up boxes.
        if (activeModalWidget() && activeModalWidget()->inherits("QMessageBox"))
            std::cerr << "marey: " << currentFailure().toStdString() << '\n';
        else
            QMetaObject::invokeMethod(
                this, [cause = currentFailure()] { showError(activeWindow(), cause); }, Qt::QueuedConnection);
        return true;
    }
}

void EditorApplication::onTermination(const std::function<void()>& rescue) {
    if (pipe2(signalPipe.data(), O_CLOEXEC) != 0)
        throw Error(qt_error_string());
    connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this), &QSocketNotifier::activated, [rescue] {
        int number = SIGTERM;
        [[maybe_unused]] const ssize_t got = read(signalPipe[0], &number, sizeof number);
        try {
            rescue();
        } catch (...) {
            std::cerr << "marey: " << currentFailure().toStdString() << '\n';
        }
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, passSignalOn) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

} // namespace marey
