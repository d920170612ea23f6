package program

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// Strays are processes that have left their group, as a daemon does. Linux can hand them
// to this process when their parents die. So only one program may run at a time.
type strays struct {
	spared []int // children that were there before, as a shell's can be
}

func (s *strays) expect(attributes *syscall.SysProcAttr) {
	attributes.Pdeathsig = syscall.SIGKILL // in case this process is killed outright
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	s.spared = children()
}

// kill goes round again after each generation, whose children it then inherits.
func (s *strays) kill() {
	for killed := true; killed; {
		killed = false
		for _, pid := range children() {
			if !slices.Contains(s.spared, pid) && syscall.Kill(pid, syscall.SIGKILL) == nil {
				_, _ = syscall.Wait4(pid, nil, 0, nil)
				killed = true
			}
		}
	}
}

// children reads each process's parent from /proc. It is the second field after the
// process's name, which is in brackets and may hold anything.
func children() (pids []int) {
	self := strconv.Itoa(os.Getpid())
	paths, _ := filepath.Glob("/proc/[0-9]*")
	for _, path := range paths {
		data, _ := os.ReadFile(path + "/stat") // the process may have gone
		stat := string(data)
		fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:])
		if len(fields) > 1 && fields[1] == self {
			pid, _ := strconv.Atoi(filepath.Base(path))
			pids = append(pids, pid)
		}
	}
	return pids
}
