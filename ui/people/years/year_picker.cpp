#include "ui/people/years/year_picker.h"

#include <QDate>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>

#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

YearPicker::YearPicker(QLineEdit* field) {
    constexpr int kColumns = 5;
    constexpr int kDecades = 15;
    constexpr int kYears = 10;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    const auto addButtons = [&](int count, QList<QAction*>& actions) {
        auto* grid = new QGridLayout;
        grid->setSpacing(3);
        column->addLayout(grid);
        for (int i = 0; i < count; ++i) {
            QAction* action = actions.emplaceBack(new QAction(this));
            action->setCheckable(true);
            connect(action, &QAction::triggered, this, [this, field, action] {
                field->setText(action->text());
                follow(field->text());  // a second click has unchecked it
            });
            ActionButton* button = whileVisible(plainButton(action));
            button->setFocusPolicy(Qt::NoFocus);  // the keyboard has the field
            QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            policy.setRetainSizeWhenHidden(true);
            button->setSizePolicy(policy);
            grid->addWidget(button, i / kColumns, i % kColumns);
        }
    };
    addButtons(kDecades, decades_);
    addButtons(kYears, years_);
    const int first = (QDate::currentDate().year() / 10 - kDecades + 1) * 10;
    for (int i = 0; i < kDecades; ++i) decades_[i]->setText(QString("%1s").arg(first + 10 * i));
    connect(field, &QLineEdit::textChanged, this, &YearPicker::follow);
    follow(field->text());
}

void YearPicker::follow(const QString& text) {
    static const QRegularExpression kYear(R"(\b(\d{3})\d)");
    const QString decade = kYear.match(text).captured(1);
    for (QAction* action : std::as_const(decades_))
        action->setChecked(!decade.isEmpty() && action->text().startsWith(decade));
    for (int digit = 0; QAction * action : std::as_const(years_)) {
        action->setText(decade + QString::number(digit++));
        action->setChecked(action->text() == text);
        action->setVisible(!decade.isEmpty() && action->text().toInt() <= QDate::currentDate().year());
    }
}

}  // namespace likeness::ui::people_workspace
