//go:build !unix

package tty

import "context"

const hasJobControl = false

func stopJob(context.Context) {}
