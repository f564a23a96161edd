#include "engine/next/machine.h"

/* Matsumoto and Nishimura's Mersenne Twister, MT19937. */
enum {
    WORDS = 624,
    MIDDLE_WORD = 397,
};

typedef struct {
    uint32_t words[WORDS];
    unsigned next;
} Twister;

static void seed_twister(Twister *twister, uint32_t seed)
{
    twister->next = 0;
    for (unsigned i = 0; i < WORDS; i++) {
        twister->words[i] = seed;
        seed = 1812433253 * (seed ^ seed >> 30) + i + 1;
    }
}

static uint32_t draw(Twister *twister)
{
    uint32_t *words = twister->words;
    unsigned i = twister->next;
    twister->next = (i + 1) % WORDS;
    uint32_t joined = (words[i] & 0x80000000) | (words[twister->next] & 0x7FFFFFFF);
    uint32_t value = words[(i + MIDDLE_WORD) % WORDS] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF;
    words[i] = value;
    value ^= value >> 11;
    value ^= value << 7 & 0x9D2C5680;
    value ^= value << 15 & 0xEFC60000;
    return value ^ value >> 18;
}

/* The twister would take most of the time that loading takes, so it only seeds a xorshift. */
static void fill(Twister *twister, void *memory, size_t size)
{
    uint64_t state = (uint64_t)draw(twister) << 32 | 1;
    for (uint8_t *bytes = memory, *end = bytes + size; bytes < end; bytes += sizeof state) {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        for (unsigned i = 0; i < sizeof state; i++)
            bytes[i] = state >> 8 * i;
    }
}

static void fill_halves(Twister *twister, uint8_t *high, uint8_t *low)
{
    uint16_t word = draw(twister);
    *high = word >> 8;
    *low = word;
}

static void fill_registers(Twister *twister, NextRegisters *r)
{
    static const NextPair pairs[NEXT_N_PAIRS] = {
        NEXT_BC, NEXT_DE, NEXT_HL, NEXT_OTHER_BC, NEXT_OTHER_DE, NEXT_OTHER_HL, NEXT_IX, NEXT_IY};
    fill_halves(twister, &r->a, &r->f);
    for (unsigned i = 0; i < NEXT_N_PAIRS; i++) {
        if (pairs[i] == NEXT_OTHER_BC)
            fill_halves(twister, &r->other_a, &r->other_f);
        fill_halves(twister, &r->halves[0][pairs[i]], &r->halves[1][pairs[i]]);
    }
}

void next_junk_fill(NextMachine *m)
{
    Twister twister;
    NextMemory *memory = &m->memory;
    seed_twister(&twister, m->config.seed);
    fill(&twister, memory->bank5, sizeof memory->bank5);
    fill(&twister, memory->page14, sizeof memory->page14);
    fill(&twister, memory->sram, (size_t)next_machine_n_pages(m) * NEXT_PAGE_SIZE);
    fill(&twister, m->copper.list, sizeof m->copper.list);
    fill(&twister, m->sprites.attributes, sizeof m->sprites.attributes);
    fill(&twister, m->sprites.patterns, sizeof m->sprites.patterns);
    for (unsigned palette = 0; palette < NEXT_N_PALETTES; palette++) {
        for (unsigned index = 0; index < 256; index++)
            m->palette.entries[palette][index] = draw(&twister) & NEXT_ENTRY_BITS;
    }
    fill_registers(&twister, &m->cpu.registers);
    m->dma.source = m->dma.a.start = draw(&twister);
    m->dma.target = m->dma.b.start = draw(&twister);
    m->dma.length = draw(&twister);
}
