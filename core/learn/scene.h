#pragma once

#include "core/learn/item_rows.h"

class QJsonObject;

namespace likeness::lessons {

enum class Lesson { Max, TopK, Cluster, Correlated, GroupTopK, Budget, FewRounds };
constexpr int kLessonCount = 7;

enum class ItemStyle { Faces, Hotels, Bars, Rows };

/// What the class said to one question: one answer, or a show of hands.
using Reply = crowd::Tally;

constexpr Reply replyOf(crowd::Answer answer) {
    return {answer == crowd::Answer::Yes ? 1 : 0, answer == crowd::Answer::No ? 1 : 0,
            answer == crowd::Answer::Unsure ? 1 : 0};
}

/// Reads a show of hands such as "38:22", with up to 9,999 a side and at least one in all.
std::optional<Reply> handsFromText(const QString& text);

/// All that a view of the Learn workspace follows from. Recording it again gives the same run.
struct Scene {
    static constexpr int kMostItems = 4096;
    /// A step past the last one shows the finished run.
    static constexpr int kFinished = std::numeric_limits<int>::max();

    /// Its `n` applies to faces and bars; hotels and rows bring their own.
    crowd::Settings settings{};
    /// The simulated crowd, where it differs from the one that the algorithm assumes.
    std::optional<crowd::ErrorModel> crowd{};
    ItemStyle items = ItemStyle::Faces;
    crowd::Population population{4, 0};
    ItemRows rows{};
    /// Present where the class answers in place of the simulator.
    std::optional<std::vector<Reply>> answers{};
    /// What to look for; shown in place of the lesson's summary.
    QString note{};
    bool truthShown = true;
    int step = kFinished;
    /// For a scene of version 1 whose run depends on it: no vote is remembered, until a setting changes.
    bool forgetsVotes = false;

    Lesson lesson() const;
    /// Whether the same answers lead to the same questions in both.
    bool asksTheSameAs(const Scene& other) const {
        return settings == other.settings && items == other.items && population == other.population &&
               rows == other.rows && forgetsVotes == other.forgetsVotes;
    }
    bool generatesItems() const { return items == ItemStyle::Faces || items == ItemStyle::Bars; }

    bool operator==(const Scene&) const = default;
};

QJsonObject sceneToObject(const Scene& scene);
/// Throws with the field at fault.
Scene sceneFromObject(const QJsonObject& object);

QByteArray sceneToJson(const Scene& scene);
/// Throws io::Failure, which names `file` and the field at fault.
Scene sceneFromJson(const QByteArray& json, const QString& file);
Scene readScene(const QString& path);

}  // namespace likeness::lessons
