#pragma once

#include <QString>

#include <string>
#include <vector>

namespace bindery {

/// An item that a change would lose or leave incomplete, or that keeps the loss gate from telling.
struct Loss {
    std::string id;
    QString reason;
    /// Its place in the store, such as "collection/id". It must be set wherever two items can have the same id.
    std::string key;
    /// The item itself stays, and only some of what it holds goes.
    bool isOverwritten = false;

    /// `name` is what to call it, in quotes, if not its identity.
    QString sentence(const QString& name = {}) const;
    /// What tells it from every other item.
    const std::string& identity() const { return key.empty() ? id : key; }
};

/// The loss gate's verdict on putting one version of a derived index in the place of another.
struct Gate {
    /// It fails if there are any.
    std::vector<Loss> lost;
    /// What the new version has only in part, although nothing of it is lost.
    std::vector<Loss> partial;

    QString summary() const;
};

} // namespace bindery
