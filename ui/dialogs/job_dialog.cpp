#include "ui/dialogs/job_dialog.h"

#include "ui/widgets/messages.h"

#include <QElapsedTimer>
#include <QProgressDialog>
#include <QTimer>

#include <cmath>

namespace marey {

namespace {

/// Empty until there is enough to go by.
QString timeLeft(double share, double seconds) {
    if (share < 0.03 || seconds < 3)
        return {};
    const double left = seconds * (1 - share) / share;
    return left < 90 ? Tr::tr("About %1 s left").arg(5 * std::ceil(left / 5))
                     : Tr::tr("About %1 min left").arg(std::round(left / 60));
}

} // namespace

void runInBackground(QWidget* parent, const QString& label, Job::Work work, std::function<void()> succeeded,
                     std::function<void()> failed) {
    constexpr int steps = 1000;
    auto* dialog = new QProgressDialog(label, Tr::tr("Cancel"), 0, steps, parent);
    dialog->setWindowTitle(Tr::tr("Marey"));
    dialog->setMinimumDuration(400);
    dialog->setAutoReset(false);
    auto* job = new Job(std::move(work), dialog);
    auto* poll = new QTimer(dialog);
    QElapsedTimer since;
    since.start();
    QObject::connect(poll, &QTimer::timeout, dialog, [=] {
        dialog->setLabelText(label + '\n' + timeLeft(job->progress(), static_cast<double>(since.elapsed()) / 1000));
        dialog->setValue(static_cast<int>(job->progress() * steps));
    });
    QObject::connect(dialog, &QProgressDialog::canceled, job, &Job::cancel);
    QObject::connect(dialog, &QProgressDialog::canceled, poll, &QTimer::stop);
    QObject::connect(job, &Job::finished, dialog, [=, succeeded = std::move(succeeded), failed = std::move(failed)] {
        poll->stop();
        dialog->reset();
        dialog->deleteLater();
        if (job->succeeded())
            attempt(parent, succeeded);
        if (job->failure().isEmpty())
            return;
        showError(parent, job->failure());
        if (failed)
            attempt(parent, failed);
    });
    poll->start(50);
}

} // namespace marey
