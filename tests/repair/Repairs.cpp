#include "tests/repair/Repairs.h"

#include "model/io/Descriptor.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace bindery::test {

DamagedWiki::DamagedWiki()
{
    writePkWiki(sandbox, "kb", {"a", "b", "c"});
    sandbox.write("kb/wiki/b.md", bom + pkPage("b"));
    sandbox.write(indexPath, pkIndex(pkLine("a") + pkLine("b") + pkLine("gone")));
    sandbox.write(leftoverPath, "---\nokf");
    store = sandbox.store("kb");
    damaged = sandbox.storeContents();
}

cli::Reply DamagedWiki::run(std::vector<std::string> words)
{
    words.insert(words.begin() + 1, store.root);
    return cli::runCommand(words, environment());
}

void DamagedWiki::before(Call call, const std::string& pathEnd, std::function<void()> action)
{
    fileSystem.hook = [=](Request& request, const SystemCall& systemCall) mutable {
        if (action && request.call == call && request.path.ends_with(pathEnd))
            std::exchange(action, {})();
        return systemCall();
    };
}

bool DamagedWiki::interruptRepair()
{
    before(Call::Exchange, "index.md", [] { throw Crash(); });
    try {
        repair();
    } catch (const Crash&) {
        fileSystem.hook = {};
        return true;
    }
    return false;
}

Sandbox::Contents repairedContents()
{
    const Sandbox sandbox;
    writePkWiki(sandbox, "kb", {"a", "b", "c"});
    return sandbox.storeContents();
}

long failWith(int number)
{
    errno = number;
    return -1;
}

bool changesDisk(Call call)
{
    return call != Call::Open && call != Call::Status && call != Call::List && call != Call::Read && call != Call::Lock;
}

std::string refusalOf(const Outcome& outcome)
{
    return outcome.status == Status::Refused && !outcome.refusals.empty() ? outcome.refusals.front().code() : "";
}

RepairRequest choosing(const std::string& choice)
{
    RepairRequest request;
    const auto equals = choice.find('=');
    if (!choice.empty())
        request.selection.chosen = {
            {choice.substr(0, equals), equals == std::string::npos ? "" : choice.substr(equals + 1)}};
    return request;
}

bool isLocked(const std::string& path)
{
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return file && ::flock(file.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

} // namespace bindery::test
