#include <glib/gstdio.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "base/error.h"
#include "formats/readers/map-file.h"
#include "support/drawn-map.h"
#include "support/read-map.h"
#include "support/scratch-folder.h"

#define ACCESS_ACL "system.posix_acl_access"
#define DEFAULT_ACL "system.posix_acl_default"

static char *scratch_folder;

/* The linker puts this in GIO's place, so that a local file can stand for a remote one. */
static gboolean all_is_remote;
gboolean is_native (GFile *file) __asm__("__wrap_g_file_is_native");

gboolean
is_native (GFile *file)
{
  return !all_is_remote;
}

static void
remove_scratch_file (gpointer path)
{
  g_unlink (path);
  g_free (path);
}

/* It is removed when the running test ends. */
static GFile *
scratch_file (const char *name)
{
  char *path = g_build_filename (scratch_folder, name, NULL);

  g_test_queue_destroy (remove_scratch_file, path);
  return g_file_new_for_path (path);
}

static void
assert_contents (GFile *file, const char *want)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, want);
}

static GwMap *
round_trip (const GwMap *map, GFile *file)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (gw_map_save (map, file, NULL, NULL));

  g_autoptr (GwLoadedMap) loaded = read_map_file (file, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (gw_grid_equal (loaded->map->grid, map->grid));
  g_assert_true (gw_rules_equal (&loaded->map->rules, &map->rules));
  assert_same_markers (loaded->map, map);
  return g_steal_pointer (&loaded->map);
}

static void
test_everything_is_kept (void)
{
  g_autoptr (GFile) file = scratch_file ("map");
  g_autoptr (GwMap) map = drawn_map ("#.9\n2.#");

  gw_map_set_markers (map, (GwPoint){ 2, 0 }, (GwPoint){ 2, 0 });
  gw_rules_set (&map->rules, GW_RULE_DIAGONALS, "never", NULL);
  gw_rules_set (&map->rules, GW_RULE_HEURISTIC_WEIGHT, "1.5", NULL);
  g_hash_table_insert (map->title, g_strdup ("zh_CN"), g_strdup ("墙"));
  g_hash_table_insert (map->title, g_strdup ("C"), g_strdup ("Wall"));
  g_hash_table_insert (map->note, g_strdup ("C"), g_strdup ("a\\b\n[Grid]"));

  g_autoptr (GwMap) back = round_trip (map, file);

  assert_contents (file,
                   "[Gridwave]\nversion=1\ntitle=Wall\ntitle[zh_CN]=墙\nnote=a\\\\b\\n[Grid]\n"
                   "start=2,0\nend=2,0\n\n[Rules]\ndiagonals=never\nheuristic-weight=1.5\n\n"
                   "[Grid]\n#.9\n2.#\n");
  g_assert_cmpstr (g_hash_table_lookup (back->title, "zh_CN"), ==, "墙");
  g_assert_cmpstr (gw_map_get_title (back), ==, "Wall");
  g_assert_cmpstr (gw_map_get_note (back), ==, "a\\b\n[Grid]");
}

static void
test_comparison_is_kept (void)
{
  g_autoptr (GFile) file = scratch_file ("map");
  g_autoptr (GwMap) map = drawn_map ("S.E");
  g_autoptr (GwMap) back = NULL;

  map->comparing = TRUE;
  gw_rules_set (&map->rules, GW_RULE_TIES, "oldest", NULL);
  gw_rules_set (&map->second_rules, GW_RULE_TIES, "newest", NULL);
  back = round_trip (map, file);
  g_assert_true (back->comparing);
  g_assert_cmpint (back->second_rules.ties.place, ==, GW_TIES_NEWEST);
}

static void
test_version_follows_the_rules (void)
{
  static const struct
  {
    GwRule rule;
    const char *value, *version;
  } cases[] = {
    { GW_RULE_TIES, "low-h,oldest", "version=1\n" },
    { GW_RULE_TIES, "newest", "version=1\n" },
    { GW_RULE_TIES, "low-h,newest", "version=2\n" },
    { GW_RULE_TIES, "low-g", "version=2\n" },
    { GW_RULE_TIES, "row-column", "version=2\n" },
    { GW_RULE_MOVE_COSTS, "1,1.41", "version=2\n" },
    { GW_RULE_COURSE, "cs50", "version=2\n" },
    { GW_RULE_COORDINATES, "a1", "version=2\n" },
    { GW_RULE_END_TEST, "visit", "version=2\n" },
    { GW_RULE_COUNT_END, "false", "version=2\n" },
    { GW_RULE_DFS_PUSH, "in-order", "version=2\n" },
    { GW_RULE_DFS_WAITING, "keep", "version=2\n" },
  };
  g_autoptr (GFile) file = scratch_file ("map");

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
  {
    g_autoptr (GwMap) map = drawn_map ("S.E");
    g_autofree char *text = NULL;

    map->comparing = i % 2 == 1;
    g_assert_true (gw_rules_set (map->comparing ? &map->second_rules : &map->rules,
                                 cases[i / 2].rule, cases[i / 2].value, NULL));
    gw_map_free (round_trip (map, file));
    g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
    g_assert_nonnull (strstr (text, cases[i / 2].version));
  }
}

static void
test_largest (void)
{
  g_autoptr (GFile) file = scratch_file ("map");
  g_autoptr (GwMap) map = gw_map_new_empty (GW_MAX_SIDE, GW_MAX_SIDE, NULL);

  gw_grid_set (map->grid, (GwPoint){ GW_MAX_SIDE - 1, GW_MAX_SIDE - 1 }, GW_WALL);
  gw_map_free (round_trip (map, file));
}

static void
test_failure_loses_nothing (void)
{
  g_autoptr (GFile) old = scratch_file ("old");
  g_autoptr (GFile) alias = scratch_file ("alias");
  g_autoptr (GFile) fresh = scratch_file ("fresh");
  g_autoptr (GwMap) map = gw_map_new_empty (400, 400, NULL);
  struct rlimit usual;

  g_assert_true (g_file_set_contents (g_file_peek_path (old), "precious", -1, NULL));
  g_assert_true (g_file_make_symbolic_link (alias, "old", NULL, NULL));
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, usual.rlim_max }));

  gboolean saved = gw_map_save (map, old, NULL, NULL) || gw_map_save (map, alias, NULL, NULL)
                   || gw_map_save (map, fresh, NULL, NULL);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_false (saved);
  assert_contents (old, "precious");
  g_assert_false (g_file_query_exists (fresh, NULL));
}

static void
test_remote (void)
{
  all_is_remote = TRUE;
  test_failure_loses_nothing ();

  g_autoptr (GFile) old = scratch_file ("old");
  g_autoptr (GwMap) map = drawn_map (".#");

  gw_map_free (round_trip (map, old));
  all_is_remote = FALSE;
}

static gboolean
make_for_another_user (GFile *file)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (file), "old", -1, NULL));
  if (chown (g_file_peek_path (file), 12, 34) == 0)
    return TRUE;
  g_test_skip ("only root can give a file away");
  return FALSE;
}

static void
test_owner_is_kept (void)
{
  g_autoptr (GFile) file = scratch_file ("theirs");
  g_autoptr (GwMap) map = drawn_map (".#");
  GStatBuf info;

  if (!make_for_another_user (file))
    return;
  gw_map_free (round_trip (map, file));
  g_assert_no_errno (g_stat (g_file_peek_path (file), &info));
  g_assert_cmpuint (info.st_uid, ==, 12);
  g_assert_cmpuint (info.st_gid, ==, 34);
}

static void
test_link_and_mode_are_kept (void)
{
  g_autoptr (GFile) target = scratch_file ("target");
  g_autoptr (GFile) alias = scratch_file ("alias");
  g_autoptr (GwMap) map = drawn_map (".#");
  GStatBuf info;

  g_assert_true (g_file_set_contents (g_file_peek_path (target), "old", -1, NULL));
  g_assert_no_errno (g_chmod (g_file_peek_path (target), 0660));
  g_assert_true (g_file_make_symbolic_link (alias, "target", NULL, NULL));
  gw_map_free (round_trip (map, alias));
  assert_contents (target, "[Gridwave]\nversion=1\n\n[Grid]\n.#\n");
  g_assert_no_errno (g_stat (g_file_peek_path (target), &info));
  g_assert_cmpuint (info.st_mode & 0777, ==, 0660);
}

static void
test_dangling_links (void)
{
  g_autoptr (GFile) target = scratch_file ("target"), middle = scratch_file ("middle"),
                    alias = scratch_file ("alias"), loop = scratch_file ("loop");
  g_autoptr (GwMap) map = drawn_map (".#");

  g_assert_true (g_file_make_symbolic_link (alias, g_file_peek_path (middle), NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (middle, "target", NULL, NULL));
  g_assert_true (gw_map_save (map, alias, NULL, NULL));
  assert_contents (target, "[Gridwave]\nversion=1\n\n[Grid]\n.#\n");
  g_assert_true (g_file_test (g_file_peek_path (alias), G_FILE_TEST_IS_SYMLINK));

  g_assert_true (g_file_make_symbolic_link (loop, "loop", NULL, NULL));
  g_assert_false (gw_map_save (map, loop, NULL, NULL));
  g_assert_true (g_file_test (g_file_peek_path (loop), G_FILE_TEST_IS_SYMLINK));
}

/* Lets the owner and one other user write, and the group only read. The mode then shows 0660. */
static gboolean
set_acl (const char *path, const char *kind)
{
  const struct
  {
    struct posix_acl_xattr_header header;
    struct posix_acl_xattr_entry entries[5];
  } acl = { { GUINT32_TO_LE (POSIX_ACL_XATTR_VERSION) },
            { { GUINT16_TO_LE (ACL_USER_OBJ), GUINT16_TO_LE (ACL_READ | ACL_WRITE) },
              { GUINT16_TO_LE (ACL_USER), GUINT16_TO_LE (ACL_READ | ACL_WRITE),
                GUINT32_TO_LE (12) },
              { GUINT16_TO_LE (ACL_GROUP_OBJ), GUINT16_TO_LE (ACL_READ) },
              { GUINT16_TO_LE (ACL_MASK), GUINT16_TO_LE (ACL_READ | ACL_WRITE) },
              { GUINT16_TO_LE (ACL_OTHER) } } };

  if (setxattr (path, kind, &acl, sizeof acl, 0) == 0)
    return TRUE;
  g_test_skip ("this file system has no ACLs");
  return FALSE;
}

/* Empty if there is none. */
static GBytes *
read_attribute (GFile *file, const char *name)
{
  char value[256];
  gssize size = getxattr (g_file_peek_path (file), name, value, sizeof value);

  return g_bytes_new (value, (gsize) MAX (size, 0));
}

static void
assert_saving_keeps (GFile *file, const char *attribute)
{
  g_autoptr (GwMap) map = drawn_map (".#");
  g_autoptr (GBytes) before = read_attribute (file, attribute);

  gw_map_free (round_trip (map, file));

  g_autoptr (GBytes) after = read_attribute (file, attribute);

  g_assert_true (g_bytes_equal (before, after));
}

static void
test_acl_and_attributes_are_kept (void)
{
  g_autoptr (GFile) file = scratch_file ("shared");

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "old", -1, NULL));
  if (!set_acl (g_file_peek_path (file), ACCESS_ACL))
    return;
  assert_saving_keeps (file, ACCESS_ACL);
  if (setxattr (g_file_peek_path (file), "user.tag", "a\0\xff", 3, 0) == 0)
    assert_saving_keeps (file, "user.tag");
  else
    g_test_skip ("this file system has no extended attributes");
}

static void
test_default_acl_is_for_new_files (void)
{
  g_autoptr (GFile) old = scratch_file ("private"), fresh = scratch_file ("fresh");
  g_autoptr (GwMap) map = drawn_map (".#");

  g_assert_true (g_file_set_contents (g_file_peek_path (old), "old", -1, NULL));
  if (!set_acl (scratch_folder, DEFAULT_ACL))
    return;
  assert_saving_keeps (old, ACCESS_ACL);
  gw_map_free (round_trip (map, fresh));
  g_assert_no_errno (getxattr (g_file_peek_path (fresh), ACCESS_ACL, NULL, 0));
  g_assert_no_errno (removexattr (scratch_folder, DEFAULT_ACL));
}

static void
test_another_group_gains_nothing (void)
{
  g_autoptr (GFile) file = scratch_file ("theirs");
  g_autoptr (GwMap) map = drawn_map (".#");
  GStatBuf info;

  if (!make_for_another_user (file))
    return;
  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0664));
  /* User 12 is not in group 34, and so cannot give the new file to it. */
  g_assert_no_errno (chown (scratch_folder, 12, (gid_t) -1));
  g_assert_no_errno (seteuid (12));
  g_assert_true (gw_map_save (map, file, NULL, NULL));
  g_assert_no_errno (seteuid (0));
  g_assert_no_errno (g_stat (g_file_peek_path (file), &info));
  g_assert_cmpuint (info.st_mode & 0777, ==, 0644);
}

static void
test_oversized_file (void)
{
  g_autoptr (GFile) file = scratch_file ("huge");
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "", -1, NULL));
  g_assert_no_errno (truncate (g_file_peek_path (file), (off_t) GW_MAX_FILE_SIZE + 1));
  g_assert_null (read_map_file (file, NULL, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  scratch_folder = scratch_folder_new ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saving/everything-is-kept", test_everything_is_kept);
  g_test_add_func ("/saving/comparison-is-kept", test_comparison_is_kept);
  g_test_add_func ("/saving/version-follows-the-rules", test_version_follows_the_rules);
  g_test_add_func ("/saving/largest", test_largest);
  g_test_add_func ("/saving/failure-loses-nothing", test_failure_loses_nothing);
  g_test_add_func ("/saving/remote", test_remote);
  g_test_add_func ("/saving/owner-is-kept", test_owner_is_kept);
  g_test_add_func ("/saving/link-and-mode-are-kept", test_link_and_mode_are_kept);
  g_test_add_func ("/saving/dangling-links", test_dangling_links);
  g_test_add_func ("/saving/acl-and-attributes-are-kept", test_acl_and_attributes_are_kept);
  g_test_add_func ("/saving/default-acl-is-for-new-files", test_default_acl_is_for_new_files);
  g_test_add_func ("/saving/another-group-gains-nothing", test_another_group_gains_nothing);
  g_test_add_func ("/loading/oversized-file", test_oversized_file);

  int status = g_test_run ();

  g_assert_false (scratch_folder_free (scratch_folder));
  return status;
}
