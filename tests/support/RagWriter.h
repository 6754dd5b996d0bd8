#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <random>
#include <sstream>
#include <vector>

namespace bindery::test {

/// A writer that follows veryfront's lock protocol and shares no code with the product. Whatever makes veryfront's
/// operation fail as unavailable throws a std::runtime_error.
class RagWriter
{
public:
    /// `now` gives milliseconds since the epoch.
    RagWriter(std::string store, std::function<std::int64_t()> now)
        : m_store(std::move(store))
        , m_now(std::move(now))
    {
    }

    /// One round of acquisition, with the recovery of whatever is stale. False means: pause and try again.
    bool tryAcquire()
    {
        for (int round = 0; round < 2; ++round) {
            if (const auto left = observe(m_recovery)) {
                if (!left->isStale)
                    return false;
                clean(m_recovery, *left, "recovering");
            }
            if (::mkdir(m_lock.c_str(), 0777) == 0) {
                write(m_lock + "/owner.json", m_ownerText);
                write(m_lock + '/' + m_token + ".lease", std::to_string(m_now()) + '\n');
                return true;
            }
            require(errno == EEXIST, "mkdir");
            if (!recover())
                return false;
        }
        return false;
    }

    /// Replaces the store with what `change` makes of it. True acknowledges the update.
    bool publish(const std::function<std::string(std::string)>& change) const
    {
        const auto old = read(m_store);
        const auto temporary = m_lock + '/' + m_temporary;
        write(temporary, change(old.value_or("")));
        stillOwned();
        if (read(m_store) != old) {
            ::unlink(temporary.c_str());
            return false;
        }
        stillOwned();
        std::filesystem::rename(temporary, m_store);
        return true;
    }

    void release() const { clean(m_lock, stillOwned(), "releasing"); }

private:
    // moc loses its place in a raw string with an odd number of quotes.
    static constexpr const char* tokenStart = "{\"token\":\"";

    struct Seen {
        std::optional<std::string> text;
        std::string source = "owner.json";
        std::vector<std::string> leases;
        bool isStale = false;
    };

    static void require(bool holds, const char* what)
    {
        if (!holds)
            throw std::runtime_error(what);
    }

    static std::string newUuid()
    {
        std::random_device random;
        std::string id = "xxxxxxxx-xxxx-4xxx-9xxx-xxxxxxxxxxxx";
        for (char& letter : id)
            letter = letter == 'x' ? std::string_view("0123456789abcdef")[random() % 16] : letter;
        return id;
    }

    static std::optional<std::string> read(const std::string& path)
    {
        const std::ifstream file(path, std::ios::binary);
        std::ostringstream bytes;
        bytes << file.rdbuf();
        return file.is_open() ? std::optional(bytes.str()) : std::nullopt;
    }

    static void write(const std::string& path, const std::string& bytes)
    {
        std::ofstream file(path, std::ios::binary);
        require((file << bytes << std::flush).good(), "write");
    }

    static std::vector<std::string> list(const std::string& directory)
    {
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(directory))
            names.push_back(entry.path().filename());
        return names;
    }

    static std::optional<std::int64_t> timeOf(const std::string& path, mode_t kind)
    {
        struct stat status{};
        if (::lstat(path.c_str(), &status) != 0)
            return std::nullopt;
        require((status.st_mode & S_IFMT) == kind, "wrong kind of file");
        return (status.st_mtim.tv_sec * 1000) + (status.st_mtim.tv_nsec / 1'000'000);
    }

    static void findOwner(const std::string& directory, Seen& seen)
    {
        seen.text = read(directory + "/owner.json");
        if (seen.text)
            return;
        auto markers = list(directory);
        std::erase_if(markers, [](const std::string& name) { return !name.starts_with(".owner.re"); });
        require(markers.size() < 2, "two markers");
        if (!markers.empty()) {
            seen.source = markers.front();
            seen.text = read(directory + '/' + seen.source);
        }
    }

    std::optional<Seen> observe(const std::string& directory) const
    {
        auto time = timeOf(directory, S_IFDIR);
        if (!time)
            return std::nullopt;
        Seen seen;
        findOwner(directory, seen);
        const auto text = seen.text.value_or("");
        const auto inside = directory + '/';
        if (text.starts_with(tokenStart) && text.ends_with("}\n") && text.size() > 63) {
            const auto lease = text.substr(10, 36) + ".lease";
            const auto renewed = timeOf(inside + lease, S_IFREG);
            time = renewed.value_or(std::stoll(text.substr(62)));
            seen.leases.assign(renewed ? 1 : 0, lease);
        } else {
            seen.leases = list(directory);
            std::erase_if(seen.leases, [](const std::string& name) { return !name.ends_with(".lease"); });
            time = seen.leases.empty() ? *time : 0;
            for (const auto& lease : seen.leases) {
                const auto renewed = timeOf(inside + lease, S_IFREG);
                require(renewed.has_value(), "a lease vanished");
                time = std::max(time, renewed);
            }
        }
        seen.isStale = time <= m_now() - 60'000;
        return seen;
    }

    Seen stillOwned() const
    {
        auto seen = observe(m_lock).value_or(Seen());
        require(seen.text == m_ownerText, "the lock was lost");
        return seen;
    }

    void clean(const std::string& directory, const Seen& seen, const std::string& phase) const
    {
        const auto inside = directory + '/';
        auto marker = seen.source;
        if (seen.text && marker == "owner.json") {
            marker = ".owner." + phase + '.' + newUuid();
            std::filesystem::rename(inside + seen.source, inside + marker);
            require(read(inside + marker) == seen.text, "another owner");
        }
        auto names = list(directory);
        std::erase(names, seen.text ? marker : "");
        for (const auto& name : names) {
            const bool isTemporary = phase == "releasing"
                                         ? name == m_temporary
                                         : name.starts_with(".tmp.") && name.size() == m_temporary.size();
            require(isTemporary || std::ranges::count(seen.leases, name) > 0, "unknown entry");
        }
        if (seen.text)
            names.push_back(marker);
        for (const auto& name : names)
            require(std::remove((inside + name).c_str()) == 0 || errno == ENOENT, "remove");
        require(::rmdir(directory.c_str()) == 0 || errno == ENOENT, "rmdir");
    }

    bool recover() const
    {
        const auto first = observe(m_lock);
        const auto isSameAndStale = [&](const std::optional<Seen>& seen) {
            return first && seen && seen->isStale && seen->text == first->text;
        };
        if (!isSameAndStale(first) || !isSameAndStale(observe(m_lock)))
            return false;
        if (::rename(m_lock.c_str(), m_recovery.c_str()) != 0) {
            require(errno == ENOENT || errno == EEXIST, "rename");
            return false;
        }
        const auto moved = observe(m_recovery);
        if (!moved || !isSameAndStale(moved)) {
            std::filesystem::rename(m_recovery, m_lock);
            return false;
        }
        clean(m_recovery, *moved, "recovering");
        return true;
    }

    std::string m_store;
    std::function<std::int64_t()> m_now;
    std::string m_lock = m_store + ".veryfront-rag.lock";
    std::string m_recovery = m_lock + ".recovering";
    std::string m_token = newUuid();
    std::string m_temporary = ".tmp." + newUuid();
    std::string m_ownerText = tokenStart + m_token + "\",\"createdAtMs\":" + std::to_string(m_now()) + "}\n";
};

} // namespace bindery::test
