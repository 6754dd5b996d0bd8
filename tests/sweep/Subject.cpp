#include "tests/sweep/Subject.h"

#include "tests/sweep/Workers.h"

#include <QDataStream>

#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>

namespace bindery::test::sweep {
namespace {

using Kind = DiskCall::Kind;

struct Order {
    int calls = 0;
    Fault fault = Fault::None;
};

template <typename... Parts>
void tell(int socket, const Parts&... parts)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QDataStream::WriteOnly);
    (stream << ... << parts);
    ::send(socket, bytes.data(), static_cast<std::size_t>(bytes.size()), MSG_NOSIGNAL);
}

long failWith(int number)
{
    errno = number;
    return -1;
}

/// The side of the child.
struct Follower {
    long operator()(DiskCall& call, const std::function<long()>& perform)
    {
        if (stops == Subject::Stops::AtChanges && !call.changesDisk())
            return perform();
        if (order.calls == 0) {
            tell(socket, true, call.kind, QByteArray::fromStdString(call.function),
                 QByteArray::fromStdString(call.path), quint64{call.size});
            if (::recv(socket, &order, sizeof order, 0) != sizeof order)
                ::_exit(1);
        }
        --order.calls;
        if (isFull && canStrike(Fault::DiskFull, call))
            return failWith(ENOSPC);
        const auto fault = std::exchange(order.fault, Fault::None);
        isFull = isFull || fault == Fault::DiskFull;
        if ((fault == Fault::ShortWrite || fault == Fault::DiskFull) && call.size > 1)
            call.size /= 2;
        else if (fault != Fault::None)
            return strike(fault, perform);
        // A Recording works out what a sync would have done, and thousands of real ones would take most of the run.
        return call.kind == Kind::Sync ? 0 : perform();
    }

    static long strike(Fault fault, const std::function<long()>& perform)
    {
        if (fault == Fault::TookEffect && perform() < 0)
            return -1;
        if (fault == Fault::Denied)
            return failWith(EACCES);
        return failWith(fault == Fault::DiskFull ? ENOSPC : EIO);
    }

    int socket = -1;
    Subject::Stops stops = Subject::Stops::AtEveryCall;
    Order order;
    bool isFull = false;
};

} // namespace

bool canStrike(Fault fault, const DiskCall& call)
{
    const auto isAny = [&](auto... kinds) { return ((call.kind == kinds) || ...); };
    switch (fault) {
    case Fault::Denied:
        return isAny(Kind::Open, Kind::Create, Kind::Rename, Kind::Remove);
    case Fault::DiskFull:
        return isAny(Kind::Create, Kind::Write, Kind::Rename, Kind::Sync);
    case Fault::ShortWrite:
        return call.size > 1;
    case Fault::TookEffect:
        return call.changesDisk() && call.kind != Kind::Sync;
    default:
        return true;
    }
}

Report Report::of(const Outcome& outcome)
{
    Report report{outcome.status, (QStringList(outcome.message) + outcome.problems()).join(' ')};
    for (const auto* step : outcome.plan ? outcome.plan->steps() : std::vector<const Step*>()) {
        const auto* edit = step->as<EditDatabase>();
        for (const auto& query : edit != nullptr ? edit->queries : std::vector<Query>())
            report.steps += QString::number(query.rows.size()) + ',';
        const auto after = step->after();
        report.steps += step->action() + ' ' + escapedForDisplay(step->path + ' ' + (after ? after->hex() : "")) + ';';
    }
    report.freedBytes = static_cast<qint64>(outcome.freedBytes);
    return report;
}

Subject::Subject(const std::string& root, Stops stops, const std::function<Outcome()>& work)
{
    std::array<int, 2> ends{};
    expect(::socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends.data()) == 0, "No socket could be made");
    m_socket = Descriptor(ends[0]);
    Descriptor childsEnd(ends[1]);
    m_pid = ::fork();
    if (m_pid == 0) {
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        // Qt warns of each temporary folder that a fault keeps it from removing.
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        [&]() noexcept {
            intercept(root, Follower{childsEnd.get(), stops});
            const auto report = Report::of(work());
            tell(childsEnd.get(), false, report.status, report.message, report.steps, report.freedBytes);
        }();
        ::pause();
        ::_exit(0);
    }
    expect(m_pid > 0, "No process could be started");
    childsEnd = Descriptor();
    listen();
}

void Subject::listen()
{
    static QByteArray bytes(100'000, '\0');
    m_next.reset();
    expect(::recv(m_socket.get(), bytes.data(), static_cast<std::size_t>(bytes.size()), 0) > 0, "Bindery crashed");
    QDataStream stream(bytes);
    bool isCall = false;
    stream >> isCall;
    if (!isCall) {
        stream >> m_report.status >> m_report.message >> m_report.steps >> m_report.freedBytes;
        return;
    }
    auto kind = Kind::Look;
    QByteArray function;
    QByteArray path;
    quint64 size = 0;
    stream >> kind >> function >> path >> size;
    m_next = DiskCall{kind, function.toStdString(), path.toStdString(), size};
}

void Subject::order(int calls, Fault fault)
{
    if (!m_next || calls == 0)
        return;
    Order order{calls, fault};
    ::send(m_socket.get(), &order, sizeof order, MSG_NOSIGNAL);
    listen();
}

void Subject::advance(int calls)
{
    order(calls, Fault::None);
}

Report Subject::finish(Fault fault)
{
    order(std::numeric_limits<int>::max(), fault);
    return m_report;
}

void Subject::kill()
{
    if (m_pid > 0 && ::kill(m_pid, SIGKILL) == 0)
        ::waitpid(m_pid, nullptr, 0);
    m_pid = 0;
}

} // namespace bindery::test::sweep
