#pragma once

#include <QCache>
#include <QPixmap>

#include "ui/people/document/document.h"
#include "ui/people/pictures/picture_loader.h"

class QPainter;
class QPalette;

namespace likeness::ui::people_workspace {

/// Paints faces and photos without ever waiting for one. It paints the best that its bounded cache has,
/// requests better, and says when that has arrived.
class Pictures : public QObject {
    Q_OBJECT

public:
    Pictures(const Document& document, const QString& workerProgram);

    /// The library's thumbnail at first, and where that is too small a sharper cut from the photo. Face 0 is
    /// a silhouette.
    void paintFace(QPainter& painter, const QRectF& square, FaceId face, const QPalette& palette);

    /// A whole photo, fitted into `frame`, or the reason why it cannot be shown. A print is cut from its
    /// page, and a scan that lies on its side is stood up. A face stands for the photo that holds it.
    void paintPhoto(QPainter& painter, const QRectF& frame, const library::Photo& photo,
                    const QPalette& palette);
    void paintPhoto(QPainter& painter, const QRectF& frame, FaceId face, const QPalette& palette);
    QRectF photoArea(const QRectF& frame, const library::Photo& photo) const;
    QRectF photoArea(const QRectF& frame, FaceId face) const;
    /// Where a face of that photo is drawn.
    QRectF boxArea(const QRectF& frame, FaceId face) const;
    /// The other way: from where a box is drawn to pixels of the photo's page.
    QRect boxOnPage(const QRectF& frame, const library::Photo& photo, const QRectF& drawn) const;
    /// Where the corners of a print are drawn, on a picture from pageOf().
    QPolygonF outlineOn(const QRectF& frame, const library::Photo& page, const QPolygonF& corners) const;

    /// Whether whole photos are painted with their levels and colour restored.
    void setRestoring(bool restoring);
    bool isRestoring() const { return restoring_; }

    const Overview& overview() const { return *document_.overview(); }

    /// The side is in device pixels.
    void preloadFace(FaceId face, double side);
    void preloadPhoto(const library::Photo* photo, const QRectF& frame, double pixelRatio);

    void forgetRequests();
    /// Tries again what could not be loaded, as after a drive has come back.
    void forgetProblems();

Q_SIGNALS:
    void arrived();
    void restoringChanged(bool restoring);

private:
    struct Cached {
        QPixmap pixmap;
        QString problem;
    };

    /// From pixels of the photo, or of the straightened print, to where they are drawn.
    QTransform placement(const QRectF& frame, const library::Photo& photo) const;
    PictureKey faceKey(FaceId face, double side) const;
    PictureKey photoKey(const library::Photo& photo, double side) const;
    /// The key of a photo needs the photo, which may be a page that the catalog does not list.
    const Cached* fetch(const PictureKey& key, PictureLoader::Urgency urgency,
                        const library::Photo* shown = nullptr);
    /// The largest cached picture that is smaller than `key` asks for.
    QPixmap smallerCached(PictureKey key) const;
    /// A face scaled and rounded for the screen, kept so that scrolling only copies pixels.
    QPixmap roundedForScreen(const QPixmap& source, double side, double pixelRatio, const QPalette& palette);
    PictureLoader& loaderFor(const PictureKey& key);
    PictureLoader::Deliver delivery();

    const Document& document_;
    bool restoring_ = false;
    QCache<PictureKey, Cached> cache_;
    QCache<std::pair<qint64, int>, QPixmap> rounded_;
    // Two, so that a slow photo never holds up the thumbnails.
    PictureLoader fromLibrary_;
    PictureLoader fromPhotos_;
};

}  // namespace likeness::ui::people_workspace
