#include "ui/people/widgets/notice.h"

#include <QAction>

#include "ui/common/theme.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/slim_bar.h"

namespace likeness::ui::people_workspace {

Notice::Notice() : label_(new LineLabel), bar_(new SlimBar(tr("Progress"))) {
    bar_->setFixedWidth(220);
    setLayout(makeRow({label_, nullptr, bar_}));
    layout()->setContentsMargins(20, 3, 20, 3);
    hide();
}

QAction* Notice::addButton(const QString& text, const QKeySequence& key, const std::function<void()>& run) {
    QAction* action = makeAction(this, text, key, run);
    layout()->addWidget(whileVisible(plainButton(action)));
    return action;
}

void Notice::tell(const QString& text, Tone tone) {
    display(text, tone, false);
}

void Notice::tellProgress(const QString& text, double fraction) {
    bar_->setFraction(fraction);
    display(text, Tone::News, true);
}

void Notice::display(const QString& text, Tone tone, bool withBar) {
    tone_ = tone;
    label_->setText(text);
    bar_->setVisible(withBar);
    show();
    update();
}

QString Notice::text() const {
    return label_->text();
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor tint = tone_ == Tone::Trouble ? badColour(palette()) : palette().color(QPalette::Highlight);
    painter.fillRect(rect(), blend(palette().color(QPalette::Window), tint, 0.12));
    painter.fillRect(0, height() - 1, width(), 1, palette().color(QPalette::Mid));
}

}  // namespace likeness::ui::people_workspace
