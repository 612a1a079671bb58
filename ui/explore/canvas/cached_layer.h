#pragma once

#include <QPainter>

#include "core/common/io/system.h"
#include "ui/common/latest_job.h"
#include "ui/explore/canvas/view.h"

namespace likeness::ui::explore {

/// Keeps a layer as an image. While a newer one is being made off the GUI thread, the old image is shown
/// moved and scaled. Requests wait for the running one, so continuous panning still brings fresh images.
template <class Content>
class CachedLayer {
public:
    /// `ready` is called whenever a new image has arrived.
    explicit CachedLayer(std::function<void()> ready) : ready_(std::move(ready)) {}

    /// What the layer shows has changed, so the next refresh() makes it anew.
    void invalidate() { stale_ = true; }
    void clear() {
        job_.cancel();
        made_ = {};
        stale_ = true;
    }

    /// Makes the Content from these, on another thread unless `atOnce`.
    void refresh(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
                 bool atOnce) {
        if (isFresh(view, pixelRatio) || (job_.isRunning() && !atOnce)) return;
        stale_ = false;
        requested_ = {view, pixelRatio};
        auto work = [=](const std::stop_token& stop) {
            if (!atOnce) io::yieldToTheWindow();
            auto content = std::make_shared<const Content>(scene, view, pixelRatio, palette, stop);
            return Made{view, content, content->toImage()};
        };
        if (atOnce) {
            job_.cancel();
            made_ = work({});
            return;
        }
        job_.start(std::move(work), [this](Made made) {
            made_ = std::move(made);
            ready_();
        });
    }

    void paint(QPainter& painter, const View& view) const {
        if (!made_.content) return;
        const QRectF target(view.toScreen(made_.view.toPlane({})),
                            QSizeF(made_.view.size.width() * (view.scaleX() / made_.view.scaleX()),
                                   made_.view.size.height() * (view.scale / made_.view.scale)));
        if (!target.intersects(view.rect()) || target.width() > 64 * view.size.width()) return;
        if (target.size() == QSizeF(made_.view.size))
            painter.drawImage(target.topLeft().toPoint(), made_.image);
        else
            painter.drawImage(target, made_.image);
    }

    bool isSharp(const View& view, double pixelRatio) const {
        return isFresh(view, pixelRatio) && !job_.isRunning();
    }
    /// Null before the first image.
    const Content* content() const { return made_.content.get(); }
    const View& view() const { return made_.view; }

private:
    struct Made {
        View view;
        std::shared_ptr<const Content> content;
        QImage image;
    };

    bool isFresh(const View& view, double pixelRatio) const {
        return !stale_ && requested_ == std::pair(view, pixelRatio);
    }

    std::function<void()> ready_;
    Made made_;
    std::pair<View, double> requested_;
    bool stale_ = true;
    LatestJob job_;
};

}  // namespace likeness::ui::explore
