#include "tests/bench/guests/relatives.h"

#include <QJsonArray>

#include <span>

#include "core/album/library/database.h"
#include "core/album/library/file_store.h"
#include "core/album/library/library_file.h"
#include "core/album/library/photo_store.h"
#include "core/common/drawings/portrait.h"
#include "core/common/io/file_names.h"
#include "core/common/io/files.h"
#include "core/crowd/random.h"
#include "core/photos/bare_jpeg.h"
#include "core/photos/walk.h"
#include "tests/core/people/invented_album.h"

namespace likeness::test {

namespace {

using Label = people::LabelledAlbum::Label;

constexpr QSize kPhotoSize(4000, 3000);

/// The grain makes it as costly to decode as a camera's file.
QByteArray cameraPhoto() {
    QImage image = drawings::portrait(1, 0, 30, kPhotoSize.height())
                       .scaled(kPhotoSize)
                       .convertToFormat(QImage::Format_RGB32);
    crowd::Random dice(1, 0);
    for (uchar& value : std::span(image.bits(), image.sizeInBytes()))
        value ^= static_cast<int>(16 * dice.unit());
    return photos::bareJpeg(image, 92);
}

photos::FoundFile addPhotoFile(const QString& folder, people::FaceId face) {
    constexpr int kLinksPerFile = 20'000;
    static const QByteArray kPhoto = cameraPhoto();
    const auto pathOf = [&](people::FaceId id) { return QString("%1/%2.jpg").arg(folder).arg(id); };
    const people::FaceId first = face - (face - 1) % kLinksPerFile;
    if (face == first)
        io::saveFile(pathOf(face), kPhoto);
    else
        std::filesystem::create_hard_link(io::toPath(pathOf(first)), io::toPath(pathOf(face)));
    photos::FoundFile found = photos::fileAt(pathOf(face));
    found.path = pathOf(face).section('/', -1);
    return found;
}

}  // namespace

people::LabelledAlbum inventLibrary(int faces, const QString& folder, const QString& file) {
    constexpr int kOldest = 80;
    people::Invention invention{.sizes = {}, .drift = 0.2};
    for (int left = faces, rank = 1; left > 0; left -= invention.sizes.back(), ++rank)
        invention.sizes.push_back(std::clamp(faces / 10 / rank, 1, left));
    people::LabelledAlbum album = people::invent(invention);

    const QByteArray thumbnail = photos::bareJpeg(drawings::portrait(1, 0, 30, 160));
    std::filesystem::create_directory(io::toPath(folder));
    const auto database = library::openLibrary(file, library::IfAbsent::Create);
    library::PhotoStore store(*database, {"invented", "invented", true, 2, true});
    database->write([&] {
        store.adoptPipeline();
        for (const people::Face& face : album.faces) {
            Label& label = album.labels[face.id];
            label.age = kOldest * label.age / invention.sizes[label.person];
            const double looks = label.age * (0.85 + 0.3 * crowd::Random(1, face.id).unit());
            const library::PhotoId photo = store.addPhoto(QByteArray::number(qint64(face.id)), kPhotoSize);
            library::FileStore(*database).setFile(addPhotoFile(folder, face.id), photo);
            store.addFace(photo, {{1600, 1000, 800, 800}, 1, face.embedding, thumbnail, 0, -1, looks});
        }
    });
    return album;
}

QJsonObject relativesReply(const people::LabelledAlbum& album, const QJsonObject& question, int guest) {
    constexpr double kSlips = 0.02;
    constexpr double kKnowsDates = 0.25;
    crowd::Random dice(guest, question["id"].toInteger());
    const auto labelOf = [&](const QJsonValue& side) -> std::optional<Label> {
        const auto found = album.labels.find(side["face"].toInteger());
        return found == album.labels.end() ? std::nullopt : std::optional(found->second);
    };
    const auto compare = [&](const QJsonValue& a, const QJsonValue& b) {
        if (!labelOf(a) || !labelOf(b)) return "unsure";
        return (labelOf(a)->person == labelOf(b)->person) != (dice.unit() < kSlips) ? "yes" : "no";
    };
    const auto dateOf = [](const Label& label, int age) -> QJsonObject {
        return {{"answer", "date"}, {"date", QString::number(1910 + label.person % 30 + age)}};
    };
    const QString kind = question["kind"].toString();
    if (kind == "same") return {{"answer", compare(question["left"], question["right"])}};
    if (kind == "which") {
        QJsonArray ticks;
        for (const auto& side : question["faces"].toArray()) ticks << compare(side, question["person"][0]);
        return {{"answer", ticks}};
    }
    const std::optional<Label> face = labelOf(question["face"]);
    if (kind == "who" && face) return {{"answer", "name"}, {"name", QString("Person %1").arg(face->person)}};
    if (kind == "when" && face && dice.unit() < kKnowsDates) return dateOf(*face, face->age);
    if (const auto person = labelOf(question["person"][0])) return dateOf(*person, 0);
    const std::optional<Label> left = labelOf(question["left"]);
    const std::optional<Label> right = labelOf(question["right"]);
    if (left && right && left->age != right->age)
        return {{"answer", left->age > right->age ? "left" : "right"}};
    return {{"answer", "unsure"}};
}

}  // namespace likeness::test
