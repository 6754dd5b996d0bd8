#pragma once

#include "model/tables/ItemCatalogue.h"

#include <set>

namespace bindery::gui {

/// Where a page can send the user. It keeps the pages from knowing each other or the window.
class Navigator
{
public:
    virtual ~Navigator() = default;

    virtual void showItems(const ItemFilter& filter) = 0;
    virtual void showDocument(const std::string& key, const TextPlace& place) = 0;
    /// Both are for a store whose format has pages.
    virtual void editPage(const std::string& key, int line) = 0;
    virtual void showPageHistory(const std::string& key) = 0;
    /// All records of the collection with this key.
    virtual void showCollection(const std::string& key) = 0;
    virtual void showMap() = 0;
    /// With a null kind, wherever the list was left.
    virtual void showFindings(const FindingKind* kind) = 0;
    /// With the generation or part that has this key selected, if it is not "".
    virtual void showStorage(const std::string& key) = 0;
    virtual void showLocks() = 0;
    /// Sets this version against the store as it is now.
    virtual void showComparison(const std::string& version) = 0;
    /// Opens the preview, with this repair picked if it is not "".
    virtual void previewRepair(const std::string& repairId) = 0;
    virtual void previewReclaim() = 0;
    /// Takes these findings out of the headline and the lists, or brings them back.
    virtual void setDismissed(const std::vector<const Finding*>& findings, bool isDismissed) = 0;
    /// Opens the preview of removing the records with these keys.
    virtual void previewRemoval(const std::set<std::string>& keys) = 0;
    /// Searches with a record's own vector.
    virtual void showQuery(const Item& item) = 0;
    /// News that should outlast the page that it came from.
    virtual void announce(Tone tone, const QString& text) = 0;
};

} // namespace bindery::gui
