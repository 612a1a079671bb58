#include "ui/common/theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

#include <array>

#include "ui/common/system_appearance.h"

namespace likeness::ui {
namespace {

class QuietFusion : public QProxyStyle {
public:
    QuietFusion() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    /// The menu bar shares its row, so it goes without Fusion's underline.
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_MenuBarEmptyArea) return;
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_MenuBarItem)
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 2, 0, 0),
                              option->palette.window());
    }

    /// Fusion outlines check boxes and radio buttons in a shade of the window, which vanishes on a dark one.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool indicator = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
        if (!button || !indicator || !isDark(option->palette))
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, option->palette.color(QPalette::WindowText).darker(115));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

struct Shades {
    QColor window, base, button, line, text, quiet, accent, onAccent;
};

QPalette paletteOf(const Shades& shades) {
    QPalette palette(shades.button, shades.window);
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, blend(shades.base, shades.text, 0.04));
    palette.setColor(QPalette::Mid, shades.line);
    palette.setColor(QPalette::PlaceholderText, shades.quiet);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::HighlightedText, shades.onAccent);
    palette.setColor(QPalette::Link, shades.accent);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, blend(shades.text, shades.window, 0.6));
    }
    return palette;
}

}  // namespace

void applyAppearance(Appearance appearance) {
    static const Shades light{0xf5f5f7, 0xffffff, 0xffffff, 0xd4d5da, 0x1c1d21, 0x64666e, 0x0b66c3, 0xffffff};
    static const Shades dark{0x1d1e22, 0x27292e, 0x33353c, 0x44464e, 0xebecef, 0xa2a5ae, 0x6cb2f7, 0x0c1826};
    static auto* const system = new SystemAppearance(QDBusConnection::sessionBus(), qApp);
    const auto use = [](bool wantsDark) { QApplication::setPalette(paletteOf(wantsDark ? dark : light)); };
    QApplication::setStyle(new QuietFusion);
    use(appearance == Appearance::System ? system->isDark() : appearance == Appearance::Dark);
    system->disconnect(qApp);
    if (appearance == Appearance::System) QObject::connect(system, &SystemAppearance::changed, qApp, use);
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor seriesColour(int index, const QPalette& palette) {
    constexpr std::array<QRgb, 8> onLight{0x0072b2, 0xd98e00, 0x009e73, 0xcc79a7,
                                          0xd55e00, 0x3fa2dc, 0x9c9100, 0x55575e};
    constexpr std::array<QRgb, 8> onDark{0x56b4e9, 0xe69f00, 0x1fc398, 0xdd8fba,
                                         0xf07a2b, 0x3a86d4, 0xf0e442, 0xb8bac2};
    return (isDark(palette) ? onDark : onLight)[static_cast<unsigned>(index) % onLight.size()];
}

QColor goodColour(const QPalette& palette) {
    return seriesColour(2, palette);
}

QColor badColour(const QPalette& palette) {
    return seriesColour(4, palette);
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](float a, float b) { return static_cast<float>(a + (b - a) * share); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()), mix(from.alphaF(), to.alphaF()));
}

}  // namespace likeness::ui
