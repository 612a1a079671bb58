#pragma once

#include "ui/common/latest_job.h"
#include "ui/people/context.h"
#include "ui/people/widgets/notice.h"

namespace likeness::ui::people_workspace {

/// Writes a letter for somebody far away in the background, imports their reply, and says what came of each.
class LetterBar : public Notice {
    Q_OBJECT

public:
    explicit LetterBar(const Context& context);

    void chooseRecipient();
    void chooseReply();

private:
    void write(const QString& recipient, const QString& file);
    void importFrom(const std::function<QString()>& readText);

    Context context_;
    LatestJob job_;
};

}  // namespace likeness::ui::people_workspace
