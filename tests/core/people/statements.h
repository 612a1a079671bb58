#pragma once

#include <string>
#include <vector>

#include "core/people/values/prompts.h"

namespace likeness::people {

// Short ways to write answers and tags.

inline Statement saidSame(FaceId a, FaceId b) {
    return answered(Comparison{a, b, true}).front();
}

inline Statement saidDifferent(FaceId a, FaceId b) {
    return answered(Comparison{a, b, false}).front();
}

inline Statement saidUnsure(FaceId a, FaceId b) {
    return answered(Comparison{a, b}).front();
}

inline Statement saidNewer(FaceId newer, FaceId older) {
    return answered(Order{newer, older}).front();
}

inline Statement saidTie(FaceId a, FaceId b) {
    return answered(Order{a, b, true}).front();
}

inline Statement saidTaken(FaceId face, const DateRange& date) {
    return answered(Dating{.date = date, .shown = face}).front();
}

inline Statement saidBorn(FaceId face, const DateRange& date, const Identity& person = {}) {
    return answered(LifeEvent{LifeEvent::Kind::Birth, face, person, date}).front();
}

/// The name is the person's identity too, unless another is given.
inline Statement recognised(FaceId face, const std::string& name, const Identity& person = {}) {
    return answered(Naming{face, name, person.empty() ? name : person}).front();
}

inline Statement tag(FaceId face, const std::string& name, const std::string& contact = {}) {
    return {Naming{face, name, contact}, Origin::Tag};
}

inline Statement joined(std::vector<FaceId> faces, std::vector<FaceId> others) {
    return {Regrouping{Regrouping::Kind::Join, std::move(faces), std::move(others)}};
}

inline Statement by(const std::string& guest, Statement statement) {
    statement.answerer = guest;
    return statement;
}

}  // namespace likeness::people
