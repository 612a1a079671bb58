#include "ui/people/prints/prints_dialog.h"

#include <QAction>
#include <QDialog>

#include "core/album/scan/decoder.h"
#include "ui/common/labels.h"
#include "ui/common/latest_job.h"
#include "ui/people/prints/print_canvas.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

class PrintsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PrintsDialog)

public:
    PrintsDialog(const Context& context, const library::Photo& photo, QWidget* parent)
        : QDialog(parent), context_(context), photo_(photo.id), page_(photo.part.page) {
        setWindowTitle(tr("Prints on %1").arg(photo.paths.front().section('/', -1)));
        setAttribute(Qt::WA_DeleteOnClose);
        int chosen = -1;
        for (const auto& [id, other] : context.overview().catalog().photos) {
            if (other.whole != photo.whole || other.part.page != page_ || other.part.corners.isEmpty())
                continue;
            if (id == photo.id) chosen = int(before_.size());
            before_.push_back(other.part.corners);
        }
        // Of a page that the scan left whole, what it took for prints is the best start.
        const bool proposes = before_.empty() && !photo.doubtfulPrints.empty();
        canvas_ = proposes ? new PrintCanvas(photo.doubtfulPrints, 0) : new PrintCanvas(before_, chosen);
        isInDoubt_ = !photo.doubtfulPrints.empty();
        layOut();
        resize(parent->window()->size() * 0.88);
        connect(canvas_, &PrintCanvas::changed, this, &PrintsDialog::showState);
        load(context.overview().pathOf(photo));
    }

private:
    static constexpr int kPageSide = 1400;
    static constexpr int kPreviewSide = 240;
    static constexpr double kTiltStep = 0.5;  // degrees

    void layOut() {
        auto* side = new QVBoxLayout;
        preview_->setAccessibleName(tr("The chosen print"));
        preview_->setFixedWidth(kPreviewSide);
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        side->addWidget(preview_, 1);
        const auto offer = [&](const QString& text, Qt::Key key, const std::function<void()>& run) {
            edits_ << makeAction(this, text, key, run);
            edits_.last()->setEnabled(false);
            side->addWidget(plainButton(edits_.last()));
        };
        offer(tr("Next print"), Qt::Key_N, [this] { canvas_->chooseNext(); });
        offer(tr("Split in two"), Qt::Key_S, [this] { canvas_->split(); });
        offer(tr("Turn"), Qt::Key_T, [this] { canvas_->turn(); });
        offer(tr("Tilt left"), Qt::Key_L, [this] { canvas_->tilt(-kTiltStep); });
        offer(tr("Tilt right"), Qt::Key_R, [this] { canvas_->tilt(kTiltStep); });
        offer(tr("Not a print"), Qt::Key_Delete, [this] { canvas_->remove(); });
        offer(tr("The page is one photo"), Qt::Key_O, [this] { canvas_->clear(); });

        QAction* cancel = makeAction(this, tr("Cancel"), Qt::Key_Escape, [this] { reject(); });
        QAction* save = withEnterKeys(makeAction(this, tr("Save"), {}, [this] { saveAndClose(); }));
        QHBoxLayout* middle = makeRow({});
        middle->addWidget(canvas_, 1);
        middle->addLayout(side);
        hint_->setWordWrap(true);
        QHBoxLayout* foot = makeRow({plainButton(cancel), primaryButton(save)});
        foot->insertWidget(0, hint_, 1);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(middle, 1);
        layout->addSpacing(6);
        layout->addLayout(foot);
        canvas_->setFocus();
    }

    void load(const QString& path) {
        connect(&loading_, &LatestJob::failed, this, [this](const QString& reason) {
            hint_->setText(tr("The page cannot be shown. %1").arg(reason));
        });
        loading_.start(
            [path, page = page_, worker = context_.workspace.options.workerProgram](const std::stop_token&) {
                const QImage image = library::Decoder(worker).decode(path, kPageSide, {page}).image;
                return image.scaled(kPageSide, kPageSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            },
            [this](const QImage& image) {
                for (QAction* edit : std::as_const(edits_)) edit->setEnabled(true);
                canvas_->setPage(image);
            });
    }

    void showState() {
        QImage print = canvas_->preview(preview_->size() * devicePixelRatio());
        print.setDevicePixelRatio(devicePixelRatio());
        preview_->setPixmap(QPixmap::fromImage(print));
        hint_->setText(
            canvas_->prints().empty()
                ? tr("This page is one photo. Drag around each print to split it. The file is never altered.")
                : tr("Drag a corner or a print, or around another one. Arrows move, and Shift+arrows "
                     "resize."));
    }

    void saveAndClose() {
        accept();
        if (canvas_->prints() == before_ && !isInDoubt_) return;
        std::vector<photos::Part> parts;
        for (const QPolygonF& corners : canvas_->prints()) parts.push_back({page_, corners});
        context_.document.edit(
            [photo = photo_, parts, options = context_.workspace.options](album::Album& album) {
                album.setPrints({{photo, parts}}, options.modelsFolder, options.workerProgram);
                return parts.size() < 2 ? tr("The page is one photo")
                                        : tr("The page has %L1 prints").arg(parts.size());
            });
    }

    Context context_;
    people::PhotoId photo_;
    int page_;
    std::vector<QPolygonF> before_;
    bool isInDoubt_ = false;
    PrintCanvas* canvas_ = nullptr;
    QLabel* preview_ = new QLabel;
    QLabel* hint_ = makeLabel(tr("Reading the page…"), TextStyle::Quiet);
    QList<QAction*> edits_;
    LatestJob loading_;
};

}  // namespace

void editPrints(const Context& context, people::PhotoId photo, QWidget* parent) {
    (new PrintsDialog(context, context.overview().catalog().photos.at(photo), parent))->open();
}

}  // namespace likeness::ui::people_workspace
