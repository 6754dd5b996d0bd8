// QProcess starts a child that shares our memory. ThreadSanitizer takes every clone() for a fork, and would wreck its
// own state in that memory, so its builds turn the call into a real fork.

#include <sched.h>

#include <cstdarg>

extern "C" int __interceptor_clone(int (*start)(void*), void* stack, int flags, void* argument, ...);

extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    auto* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(start, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr, nullptr);
}
