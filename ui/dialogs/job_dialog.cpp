#include "ui/dialogs/job_dialog.h"

#include "ui/widgets/messages.h"

#include <QProgressDialog>
#include <QTimer>

namespace marey {

void runInBackground(QWidget* parent, const QString& label, Job::Work work, std::function<void()> succeeded) {
    constexpr int steps = 1000;
    auto* dialog = new QProgressDialog(label, Tr::tr("Cancel"), 0, steps, parent);
    dialog->setWindowTitle(Tr::tr("Marey"));
    dialog->setMinimumDuration(400);
    dialog->setAutoReset(false);
    auto* job = new Job(std::move(work), dialog);
    auto* poll = new QTimer(dialog);
    QObject::connect(poll, &QTimer::timeout, dialog,
                     [dialog, job] { dialog->setValue(static_cast<int>(job->progress() * steps)); });
    QObject::connect(dialog, &QProgressDialog::canceled, job, &Job::cancel);
    QObject::connect(dialog, &QProgressDialog::canceled, poll, &QTimer::stop);
    QObject::connect(job, &Job::finished, dialog, [=, succeeded = std::move(succeeded)] {
        poll->stop();
        dialog->reset();
        dialog->deleteLater();
        if (!job->failure().isEmpty())
            showError(parent, job->failure());
        else if (job->succeeded())
            attempt(parent, succeeded);
    });
    poll->start(50);
}

} // namespace marey
