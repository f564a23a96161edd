/* The row cache's tuning, and the switches of the racer that bench-road.c builds with BENCHMARK. */
#pragma once

/* The longest copy at which the CPU beats the DMA: see docs/racer.md. */
#define CPU_COPY_LIMIT 7

/* For projection and rows. The copper's work and one late row must fit in the rest of 280,000. */
#define ROAD_CYCLES 258000

/* Two bytes at the end of Control's 256. */
#define BENCHMARK_WITHOUT (ADDRESS_CONTROL + 254)
#define BENCHMARK_CPU_COPY_LIMIT (ADDRESS_CONTROL + 255)

#define WITHOUT_CACHE 0x01
#define WITHOUT_RINGS 0x02
#define WITHOUT_SHARING 0x04
#define WITHOUT_DOUBLING 0x08
