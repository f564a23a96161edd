#include "export/game/pack.h"

#define MOST_TRIES 96 /* earlier places that begin with the same two bytes */
#define LONG_COPY 128 /* is taken whole, so that runs cost no more to pack than other bytes */
/* A step has one bit of its own. Charging more gives fewer steps, which unpack sooner. */
#define STEP_BITS 8

/* The cheapest way found to pack all before a place, and its last move. */
typedef struct {
    guint bits;
    guint16 plain;    /* bytes since the last copy */
    guint16 length;   /* of the copy that ends here, if `plain` is 0 */
    guint16 distance; /* of the last copy */
} PackingWay;

static guint count_bits(guint count)
{
    return 2 * g_bit_storage(count) - 1;
}

static guint distance_count(guint distance)
{
    return 2 + (distance - 1) / 256;
}

static guint plain_bits(guint count)
{
    return count ? count_bits(count) + 8 * count : 0;
}

static guint copy_bits(guint distance, guint length, guint last_distance)
{
    if (distance == last_distance)
        return STEP_BITS + count_bits(1) + count_bits(length);
    return STEP_BITS + count_bits(distance_count(distance)) + 8 + count_bits(length - 1);
}

static void offer(PackingWay *way, PackingWay other)
{
    if (other.bits < way->bits)
        *way = other;
}

static void offer_copies(PackingWay *from, guint distance, guint shortest, guint longest)
{
    for (guint length = longest < LONG_COPY ? shortest : longest; length <= longest; length++) {
        guint bits = from->bits + copy_bits(distance, length, from->distance);
        offer(from + length, (PackingWay){bits, 0, length, distance});
    }
}

static guint common_length(const guint8 *here, guint distance, guint most)
{
    const guint8 *earlier = here - distance;
    guint length = 0;
    while (length < most && here[length] == earlier[length])
        length++;
    return length;
}

/* For each place, how far back its two bytes last stood; 0 if nowhere. */
static guint16 *find_repeats(const guint8 *bytes, guint size)
{
    guint16 *back = g_new0(guint16, size);
    g_autofree guint16 *after_last = g_new0(guint16, 1 << 16);
    for (guint place = 0; place + 1 < size; place++) {
        guint16 *last = &after_last[bytes[place] << 8 | bytes[place + 1]];
        back[place] = *last ? place + 1 - *last : 0;
        *last = place + 1;
    }
    return back;
}

/* Gives the longest. */
static guint offer_every_copy(PackingWay *way, const guint8 *here, const guint16 *back, guint left)
{
    guint longest = way->distance ? common_length(here, way->distance, left) : 0;
    offer_copies(way, way->distance, 1, longest);
    longest = MAX(longest, 1);
    guint distance = 0;
    for (guint tries = 0; tries < MOST_TRIES && longest < left && *(back - distance); tries++) {
        distance += *(back - distance);
        if (here[longest] != *(here + longest - distance))
            continue;
        guint length = common_length(here, distance, left);
        if (length > longest) {
            offer_copies(way, distance, longest + 1, length);
            longest = length;
        }
    }
    return longest;
}

static PackingWay *find_ways(const guint8 *bytes, guint size)
{
    g_autofree guint16 *back = find_repeats(bytes, size);
    PackingWay *ways = g_new0(PackingWay, size + 1);
    for (guint place = 1; place <= size; place++)
        ways[place].bits = G_MAXUINT;
    for (guint place = 0; place < size;) {
        PackingWay *way = &ways[place];
        guint bits = way->bits - plain_bits(way->plain) + plain_bits(way->plain + 1);
        offer(way + 1, (PackingWay){bits, way->plain + 1, 0, way->distance});
        guint longest = offer_every_copy(way, bytes + place, back + place, size - place);
        place += longest < LONG_COPY ? 1 : longest;
    }
    return ways;
}

typedef struct {
    GByteArray *bytes;
    guint bits_at;
    guint8 next_bit;
} Stream;

static void put_byte(Stream *stream, guint8 byte)
{
    g_byte_array_append(stream->bytes, &byte, 1);
}

static void put_bit(Stream *stream, gboolean bit)
{
    if (!stream->next_bit) {
        stream->bits_at = stream->bytes->len;
        stream->next_bit = 0x80;
        put_byte(stream, 0);
    }
    stream->bytes->data[stream->bits_at] |= bit ? stream->next_bit : 0;
    stream->next_bit >>= 1;
}

static void put_count(Stream *stream, guint count)
{
    for (guint bit = g_bit_storage(count) - 1; bit-- > 0;) {
        put_bit(stream, TRUE);
        put_bit(stream, count >> bit & 1);
    }
    put_bit(stream, FALSE);
}

static void put_plain(Stream *stream, const guint8 *bytes, guint count)
{
    put_bit(stream, count > 0);
    if (count > 0) {
        put_count(stream, count);
        g_byte_array_append(stream->bytes, bytes, count);
    }
}

static void put_copy(Stream *stream, guint distance, guint length, guint last_distance)
{
    if (distance == last_distance) {
        put_count(stream, 1);
        put_count(stream, length);
    } else {
        put_count(stream, distance_count(distance));
        put_byte(stream, -distance);
        put_count(stream, length - 1);
    }
}

GBytes *pack(const guint8 *bytes, guint size)
{
    g_return_val_if_fail(size > 0 && size < G_MAXUINT16, NULL);
    g_autofree PackingWay *ways = find_ways(bytes, size);
    g_autofree guint16 *copy_ends = g_new(guint16, size);
    guint n_copies = 0;
    for (guint place = size; place > 0; place -= ways[place].plain + ways[place].length) {
        if (!ways[place].plain)
            copy_ends[n_copies++] = place;
    }

    Stream stream = {g_byte_array_new(), 0, 0};
    guint done = 0, last_distance = 0;
    while (n_copies > 0) {
        guint end = copy_ends[--n_copies];
        const PackingWay *copy = &ways[end];
        put_plain(&stream, bytes + done, end - copy->length - done);
        put_copy(&stream, copy->distance, copy->length, last_distance);
        last_distance = copy->distance;
        done = end;
    }
    if (done < size)
        put_plain(&stream, bytes + done, size - done);
    return g_byte_array_free_to_bytes(stream.bytes);
}

struct PackMemo {
    GHashTable *packed; /* by what it unpacks to */
};

PackMemo *pack_memo_new(void)
{
    PackMemo *memo = g_new(PackMemo, 1);
    memo->packed = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                         (GDestroyNotify)g_bytes_unref);
    return memo;
}

void pack_memo_free(PackMemo *memo)
{
    g_hash_table_unref(memo->packed);
    g_free(memo);
}

GBytes *pack_memo_pack(PackMemo *memo, const PackMemo *earlier, const guint8 *bytes, guint size)
{
    GBytes *plain = g_bytes_new(bytes, size);
    GBytes *known = earlier ? g_hash_table_lookup(earlier->packed, plain) : NULL;
    GBytes *packed = known ? g_bytes_ref(known) : pack(bytes, size);
    g_hash_table_insert(memo->packed, plain, packed);
    return packed;
}
