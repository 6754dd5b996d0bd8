#pragma once

#include "model/io/Error.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace bindery {

/// Who may use a file or folder.
struct Access {
    unsigned user = 0;
    unsigned group = 0;
    unsigned mode = 0600;

    /// An access control list is not kept, so a file that has one counts as closed to its group. With no
    /// result, errno gives the reason.
    static std::optional<Access> at(const std::string& path);
    /// The same for a folder, less all that the folders above it withhold.
    static std::optional<Access> through(const std::string& folder);
    /// The permissions on a file that count for anything below a folder with this access.
    unsigned reach() const;
    auto operator<=>(const Access&) const = default;
};

/// The access to the files of a store and to the folders above them, by their path from its location. "" is the
/// location itself, and ".." is Access::through() the folder above. A default list knows nothing.
class AccessList
{
public:
    static Result<AccessList> of(const std::string& location, const std::vector<std::string>& files);
    static AccessList fromText(std::string_view text);
    std::string toText() const;

    std::optional<Access> ofFile(const std::string& path) const;
    std::optional<Access> ofFolder(const std::string& path) const;

private:
    /// That of every file which is not listed.
    std::optional<Access> m_usual;
    std::map<std::string, Access> m_listed;
};

/// The permissions that this process withholds from new files.
unsigned processUmask();

} // namespace bindery
