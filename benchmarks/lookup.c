/* The simulator's limit: draw a number below 1,000, look up the next state, and nothing else. */
#include <stdint.h>

enum { GAMES = 8 }; /* interleaved, so that no look-up waits for the one before it */

int64_t walk(const int32_t *table, int64_t steps)
{
    int32_t states[GAMES] = {0};
    uint64_t noise = 1;
    for (int64_t step = 0; step < steps; step += GAMES) {
        for (int game = 0; game < GAMES; game++) {
            /* The top half of a 64-bit congruential generator, scaled to 0..999. */
            noise = noise * 6364136223846793005u + 1442695040888963407u;
            states[game] = table[states[game] + (((noise >> 32) * 1000) >> 32)];
        }
    }
    int64_t sum = 0;
    for (int game = 0; game < GAMES; game++)
        sum += states[game];
    return sum;
}
