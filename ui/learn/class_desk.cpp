#include "ui/learn/class_desk.h"

#include "ui/learn/class_service.h"

namespace likeness::ui::learn {

ClassDesk::ClassDesk(QWidget* workspace, lessons::SceneDocument& document)
    : document_(document),
      inviter_(workspace, {tr("Learn"),
                           [this] {
                               auto made = std::make_unique<ClassService>();
                               made->follow(recording_);
                               return made;
                           },
                           [this](const QString& student) {
                               return tr("%1 answered").arg(service()->poll().answersOf(student));
                           }}) {
    connect(&inviter_, &Inviter::ticked, this, &ClassDesk::collect);
    connect(&inviter_, &Inviter::stopped, this, &ClassDesk::collect);
}

ClassService* ClassDesk::service() const {
    return static_cast<ClassService*>(inviter_.service());
}

void ClassDesk::follow(SharedRecording recording) {
    recording_ = std::move(recording);
    if (!service()) return;
    service()->follow(recording_);
    votes_ = service()->poll().votes();
}

void ClassDesk::collect() {
    std::vector<lessons::LiveVote> now;
    if (service()) {
        if (const auto replies = service()->poll().takeReplies(); !replies.empty())
            document_.addAnswers(replies);
        now = service()->poll().votes();
    }
    if (now == votes_) return;
    votes_ = std::move(now);
    Q_EMIT votesChanged();
}

}  // namespace likeness::ui::learn
