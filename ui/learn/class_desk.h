#pragma once

#include "core/learn/scene_document.h"
#include "ui/guests/inviter.h"
#include "ui/learn/frame.h"

namespace likeness::ui::learn {

class ClassService;

/// Invites the class, and adds the answers from their phones to the document.
class ClassDesk : public QObject {
    Q_OBJECT

public:
    ClassDesk(QWidget* workspace, lessons::SceneDocument& document);

    void invite() { inviter_.invite(); }
    /// Call it with each new recording, and with null where a scene has none.
    void follow(SharedRecording recording);
    /// Empty unless the class is invited and a round is out.
    const std::vector<lessons::LiveVote>& votes() const { return votes_; }

Q_SIGNALS:
    void votesChanged();

private:
    ClassService* service() const;
    void collect();

    lessons::SceneDocument& document_;
    SharedRecording recording_;
    std::vector<lessons::LiveVote> votes_;
    Inviter inviter_;
};

}  // namespace likeness::ui::learn
