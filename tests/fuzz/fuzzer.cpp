// libFuzzer's way in. The environment's FUZZ_TARGET names the target.
#include <cstdlib>
#include <exception>
#include <iostream>

#include "reshape.hpp"
#include "targets/targets.hpp"

static const FuzzTarget &chosen_target() {
    const char *name = std::getenv("FUZZ_TARGET");
    for (const FuzzTarget &target : kFuzzTargets)
        if (name && std::string(name) == target.name) return target;
    std::cerr << "FUZZ_TARGET must be one of:";
    for (const FuzzTarget &target : kFuzzTargets) std::cerr << ' ' << target.name;
    std::cerr << '\n';
    std::_Exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const FuzzTarget &target = chosen_target();
    try {
        target.run(std::string(data, data + size));
    } catch (const std::exception &broken) {
        std::cerr << "BROKEN: " << broken.what() << std::endl;
        std::abort();
    }
    return 0;
}

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    if (chosen_target().run != fuzz_map || seed % 2 == 0) return LLVMFuzzerMutate(data, size, most);
    const std::string map = reshape_map(std::string(data, data + size), seed);
    return map.size() > most ? LLVMFuzzerMutate(data, size, most) : map.copy(reinterpret_cast<char *>(data), most);
}
