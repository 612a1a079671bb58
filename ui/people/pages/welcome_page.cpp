#include "ui/people/pages/welcome_page.h"

#include <QAction>
#include <QDir>
#include <QPainter>

#include "core/common/drawings/portrait.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr QSize kBannerSize(640, 132);
constexpr int kRecentShown = 5;

/// One drawn person growing up, the most recent face the largest.
QImage drawBanner(double pixelRatio) {
    QImage banner(kBannerSize * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    banner.fill(Qt::transparent);
    QPainter painter(&banner);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    int left = 0;
    int logicalSide = 62;
    for (const double age : {1, 6, 15, 30, 55, 80}) {
        const int side = qRound(logicalSide * pixelRatio);
        QBrush brush(drawings::portrait(1, 8, age, side));
        const QPoint corner(left, banner.height() - side);
        brush.setTransform(QTransform::fromTranslate(corner.x(), corner.y()));
        painter.setBrush(brush);
        painter.drawRoundedRect(QRect(corner, QSize(side, side)), side / 8.0, side / 8.0);
        left += side + qRound(11 * pixelRatio);
        logicalSide += 14;
    }
    painter.end();
    banner.setDevicePixelRatio(pixelRatio);
    return banner;
}

}  // namespace

WelcomePage::WelcomePage(QAction* openFolder, QAction* openDemo)
    : faces_(new QLabel),
      status_(makeLabel()),
      recentTitle_(makeLabel(tr("Recent folders"), TextStyle::Heading)),
      recent_(new QVBoxLayout) {
    setAccessibleName(tr("Start"));
    setFocusPolicy(Qt::ClickFocus);
    faces_->setFixedHeight(kBannerSize.height());
    status_->setWordWrap(true);
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(this);
    const auto addCentred = [layout](QLabel* label, int spaceBelow) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
        layout->addSpacing(spaceBelow);
    };
    layout->setContentsMargins(80, 12, 80, 12);
    layout->setSpacing(0);
    layout->addStretch(2);
    addCentred(faces_, 24);
    addCentred(makeLabel(tr("Who is who in your photos, from oldest to newest"), TextStyle::Title), 6);
    addCentred(makeLabel(tr("Likeness finds the faces and asks you a few quick questions.\n"
                            "Your photos are never changed, and nothing leaves this computer."),
                         TextStyle::Quiet),
               20);
    layout->addLayout(makeRow({nullptr, primaryButton(openFolder), plainButton(openDemo), nullptr}));
    layout->addSpacing(12);
    addCentred(status_, 20);
    addCentred(recentTitle_, 4);
    layout->addLayout(recent_);
    layout->addStretch(3);
    setStatus({});
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    drawing_.start([ratio = devicePixelRatio()](const std::stop_token&) { return drawBanner(ratio); },
                   [this](const QImage& banner) { faces_->setPixmap(QPixmap::fromImage(banner)); });
}

void WelcomePage::setStatus(const QString& text, bool isTrouble) {
    status_->setText(text.isEmpty() ? tr("or drop a folder on this window") : text);
    QPalette colours;
    if (isTrouble)
        colours.setColor(QPalette::WindowText,
                         blend(badColour(palette()), palette().color(QPalette::WindowText), 0.25));
    status_->setPalette(colours);
    status_->setForegroundRole(text.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
}

void WelcomePage::setRecentFolders(const QStringList& folders) {
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    recentTitle_->setVisible(!folders.isEmpty());
    for (const QString& folder : folders.mid(0, kRecentShown)) {
        auto* action = new QAction;
        action->setText(tr("Open a recent folder"));
        action->setIconText(fontMetrics().elidedText(folder, Qt::ElideMiddle, 560));
        action->setToolTip(plainToolTip(folder));
        action->setShortcut(Qt::Key_1 + recent_->count());
        connect(action, &QAction::triggered, this, [this, folder] { Q_EMIT folderChosen(folder); });
        ActionButton* button = quietButton(action);
        action->setParent(button);
        button->setAccessibleName(folder);
        recent_->addWidget(button, 0, Qt::AlignHCenter);
    }
}

}  // namespace likeness::ui::people_workspace
